import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { SUITED_DECK } from '../../cards/hexadec';
import { isStandard, STANDARD_DECK } from '../../cards/standard';
import { isPatience } from '../../engine/spec';
import { capitalised, counted, does, grouped, listed, whom } from '../../engine/words';
import type { Coach } from '../../match/coach';
import type { Match } from '../../match/match';
import { look } from '../../table/look';
import { settleTime } from '../../table/timing';
import { duration } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { navigate } from '../../ui/navigation';
import { EMBLEMS } from '../screens';
import { cue } from './announcer';
import { Celebration } from './celebration';
import { REWIND } from './coach-sheet';
import type { PlayProps } from './frame';
import { restart } from './menu';
import './ending.css';

const DANCERS = 32;

interface Props extends PlayProps {
  readonly coach: Coach;
  readonly onGiveUp: () => void;
}

interface PanelProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** It lies over the table, but leaves the toolbar and the swipes working. */
function Panel({ title, onClose, children }: PanelProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus(), []);
  return (
    <section class="ending stack" ref={panel} tabIndex={-1} aria-label={title}>
      <h2>{title}</h2>
      {children}
      <button class="icon-button" aria-label="Close" onClick={onClose}>
        <Icon name="close" />
      </button>
    </section>
  );
}

const winnersOf = (match: Match): readonly number[] =>
  (match.over.value && match.rules.winners(match.state.value)) || [];
const isWin = (match: Match): boolean => winnersOf(match).some((seat) => match.people.includes(seat));

function headline(match: Match): string {
  const names = winnersOf(match).map((seat) => match.names[seat]);
  if (match.record.value.givenUp) return 'Game given up';
  if (names.length === 0) return 'No move is left';
  if (names.length === match.names.length && names.length > 1) return 'A tie';
  const said = names.length === 1 ? does(names[0], 'win') : `${capitalised(listed(names.map(whom)))} win`;
  return isWin(match) ? `${said}!` : said;
}

function Standings({ match }: { match: Match }): JSX.Element {
  const scores = match.rules.scores(match.state.value);
  const winners = winnersOf(match);
  const rank = (seat: number): number => (winners.includes(seat) ? Infinity : scores[seat]);
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>Player</th>
          <th>{capitalised(match.spec.scoreUnit)}</th>
        </tr>
      </thead>
      <tbody>
        {[...scores.keys()]
          .sort((a, b) => rank(b) - rank(a) || 0)
          .map((seat) => (
            <tr>
              <td>
                {match.names[seat]} {winners.includes(seat) && <strong class="winner">winner</strong>}
              </td>
              <td>{grouped(scores[seat])}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

const WaysBack = ({ match, coach }: { match: Match; coach: Coach }): JSX.Element => (
  <>
    <button class="button" onClick={() => match.undo()}>
      Undo
    </button>
    <button class="button" onClick={() => coach.rewind()}>
      {REWIND}
    </button>
  </>
);

function Result({ match, screen: { Summary }, coach }: Props): JSX.Element {
  const { cursor, assisted } = match.record.value;
  const alone = isPatience(match.spec);
  const score = alone && !isWin(match) && `${match.rules.scores(match.state.value)[0]} ${match.spec.scoreUnit} home`;
  const facts = [score, counted(cursor, 'move'), duration(match.clock.read()), assisted && 'assisted'];
  return (
    <Panel title={headline(match)} onClose={() => (match.summaryOpen.value = false)}>
      <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
      {!alone && <Standings match={match} />}
      {Summary && <Summary match={match} />}
      <div class="row">
        {alone && !isWin(match) && match.canUndo.value && <WaysBack match={match} coach={coach} />}
        <button class="button" onClick={() => restart(match)}>
          Same deal
        </button>
        <button class="button primary" onClick={() => navigate(`#/${match.spec.id}/new`, { replace: true })}>
          New deal
        </button>
      </div>
    </Panel>
  );
}

function DeadEnd({ match, coach, onGiveUp }: Props): JSX.Element | null {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <Panel title="A dead end" onClose={() => setDismissed(true)}>
      <p class="soft">
        {match.spec.hidesCards ? 'Going round the stock' : 'Moving cards back and forth'} can no longer change anything.
      </p>
      <div class="row">
        {match.canUndo.value && <WaysBack match={match} coach={coach} />}
        <button class="button primary" onClick={onGiveUp}>
          Give up
        </button>
      </div>
    </Panel>
  );
}

function dancersFor({ spec }: Match): string[] {
  const deck = isStandard(EMBLEMS[spec.id][0]) ? STANDARD_DECK.toReversed() : SUITED_DECK.toSorted().reverse();
  return deck.slice(0, DANCERS);
}

/** The end of a game: its summary, the celebration of a win, or word of a dead end. */
export function Ending(props: Props): JSX.Element | null {
  const { match, screen } = props;
  const over = match.over.value;
  const open = match.summaryOpen.value;
  const [celebrating, setCelebrating] = useState(false);

  useEffect(() => {
    const { by, from } = match.change.peek();
    const { givenUp, cursor } = match.record.peek();
    if (!over || (screen.opensSummary && !givenUp)) return undefined;
    const wait = givenUp || by === 'opening' ? 0 : settleTime(cursor - from - 1) * (isPatience(match.spec) ? 1 : 4);
    const timer = setTimeout(() => (match.summaryOpen.value = true), look.peek().calm ? 0 : wait);
    return () => clearTimeout(timer);
  }, [over]);

  useEffect(() => {
    const isFresh = open && isWin(match) && match.change.peek().by !== 'opening';
    if (isFresh) cue('win');
    setCelebrating(isFresh && !look.peek().calm);
  }, [open]);

  if (!over) return match.deadEnd.value ? <DeadEnd {...props} /> : null;
  return (
    <>
      {celebrating && <Celebration cards={dancersFor(match)} />}
      {open && <Result {...props} />}
    </>
  );
}
