import type { JSX } from 'preact';
import type { Seat } from '../../../engine/game';
import type { Client } from '../../../client/client';
import { boxStyle, centreOf, clamp } from '../../../table/layout';
import type { View } from '../state';
import { STAGE, type TableLayout } from './layout';
import './talk.css';
import { freshEvents, latestAsk } from './traffic';
import { answer, question } from './words';

interface Props {
  readonly client: Client<View>;
  readonly layout: TableLayout;
  readonly showing: boolean;
}

/** Keeps a bubble's tail off its rounded corners. */
const TAIL_MARGIN = 14;

function Prompt({ client }: Pick<Props, 'client'>): JSX.Element | null {
  const view = client.view.value;
  if (view.toAct === null) return <p>{client.playback.told.value.at(-1)}</p>;
  if (client.moves.value.length === 0 || (client.mode === 'learn' && !client.remark.value?.move)) return null;
  return (
    <p>
      <strong>{latestAsk(view)?.seat === view.seat ? 'Ask again' : 'Your turn'}</strong>
      Tap a card, then a player
    </p>
  );
}

/** What the seats say to each other, and the call to ask. The frame tells a screen reader the same. */
export function Talk({ client, layout, showing }: Props): JSX.Element {
  const view = client.view.value;
  const ask = latestAsk(view);
  const isStageFree = !layout.cards.some(({ place }) => place === STAGE);
  const isBook = freshEvents(view).some(({ type }) => type === 'book');

  const bubble = (seat: Seat, kind: string, text: string): JSX.Element => {
    const { note, portrait, speaker } = layout.seatings[seat];
    const tail = clamp(centreOf(portrait).x - note.x, TAIL_MARGIN, note.width - TAIL_MARGIN);
    return (
      <span class={`go-speech ${speaker}`} style={`${boxStyle(note)};--tail:${tail}px`}>
        <span class={`go-bubble ${kind}`}>{text}</span>
      </span>
    );
  };
  return (
    <div aria-hidden="true" style={{ '--scale': layout.regions.scale }}>
      {isStageFree && (
        <div class="go-prompt" style={boxStyle(layout.regions.stage)}>
          <Prompt client={client} />
        </div>
      )}
      {ask && (showing || (client.moves.value.length === 0 && view.toAct !== null)) && (
        <div key={view.fresh}>
          {bubble(ask.seat, 'question', question(ask, client.names))}
          {bubble(ask.target, `answer ${ask.cards.length > 0 ? 'met' : 'refused'}`, answer(ask))}
          {showing && isBook && (
            <div class="go-prompt" style={boxStyle(layout.regions.stage)}>
              <span class="go-ribbon">Book!</span>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
