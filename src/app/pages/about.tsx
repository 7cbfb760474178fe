import type { JSX } from 'preact';
import { version } from '../../../package.json';
import { Page } from '../page';

const KEYS = [
  ['Tab', 'Go to the next card or control that can be played'],
  ['Arrows', 'Go to any card or place'],
  ['Enter', 'Play or lift a card; put it on a lit place'],
  ['Shift Enter', 'Lift a card, even one with an obvious move'],
  ['Escape', 'Put a lifted card down'],
  ['I', 'Explain a card, and spread its pile'],
  ['Z, Shift Z', 'Undo, redo'],
  ['H', 'Hint'],
];

const GESTURES = [
  ['Tap', 'Make the obvious move, or lift the card and light its choices'],
  ['Drag', 'Carry a card to a place'],
  ['Flick', 'Send a card to the place in that direction'],
  ['Hold', 'Explain a card, and spread its pile'],
  ['Swipe', 'Over bare table: left undoes, right redoes'],
];

const Listing = ({ title, rows }: { title: string; rows: readonly string[][] }): JSX.Element => (
  <section class="panel stack">
    <h2>{title}</h2>
    <dl class="pairs">
      {rows.map(([name, use]) => (
        <>
          <dt>{name}</dt>
          <dd>{use}</dd>
        </>
      ))}
    </dl>
  </section>
);

export const AboutPage = (): JSX.Element => (
  <Page title="About">
    <section class="panel stack">
      <h2>Nibble {version}</h2>
      <p>
        Nibble is an unofficial rendering of another designer’s Hexadec deck and its games. It has its own artwork and
        its own words, and is neither made nor endorsed by that designer. Where the published rules are silent, the
        rules in the app mark our rulings.
      </p>
      <p>LAN was adapted from contract bridge by Richard Lessler.</p>
      <p>Bisley is a traditional patience. Its deal numbers match those of “Bisley 13” in PySolFC.</p>
      <p>
        There is no account, advertisement or tracking, and your games never leave this device unless you share them.
        Bits are play money. Bots see only what a person in their seat would see.
      </p>
    </section>
    <Listing title="By touch" rows={GESTURES} />
    <Listing title="By keyboard" rows={KEYS} />
  </Page>
);
