import type { JSX } from 'preact';
import type { Seat } from '../../../engine/game';
import type { Match } from '../../../match/match';
import { boxStyle } from '../../../table/layout';
import type { View } from '../state';
import { STAGE, type TableLayout } from './layout';
import './talk.css';
import { freshEvents, latestAsk } from './traffic';
import { question, REFUSAL } from './words';

interface Props {
  readonly match: Match<View>;
  readonly layout: TableLayout;
  readonly showing: boolean;
}

/** The free height below a plate that lets a speech bubble hang there, clear of the stage's cards. */
const ROOM_TO_SPEAK = 120;

function Prompt({ match }: Pick<Props, 'match'>): JSX.Element | null {
  const view = match.view.value;
  if (view.toAct === null) return <p>{match.narration(match.cursor.value - 1).at(-1)}</p>;
  if (match.moves.value.length === 0 || (match.mode === 'learn' && !match.remark.value?.move)) return null;
  return (
    <p>
      <strong>{latestAsk(view)?.seat === view.seat ? 'Ask again' : 'Your turn'}</strong>
      Tap a card, then a player
    </p>
  );
}

/** What the seats say to each other, and the call to ask. The frame tells a screen reader the same. */
export function Talk({ match, layout, showing }: Props): JSX.Element {
  const view = match.view.value;
  const ask = latestAsk(view);
  const isStageFree = !layout.cards.some(({ place }) => place === STAGE);
  const isBook = freshEvents(view).some(({ type }) => type === 'book');

  const bubble = (seat: Seat, kind: string, text: string): JSX.Element => {
    const { x, y, width, height } = layout.plates[seat];
    const isOwn = seat === view.seat;
    const hasRoomBelow = layout.plates.every((plate) => plate.y <= y || plate.y > y + height + ROOM_TO_SPEAK);
    const side = isOwn ? 'own' : hasRoomBelow ? 'below' : 'within';
    return (
      <span
        class={`go-bubble ${kind} ${side}`}
        style={{ left: `${x + width / 2}px`, top: `${y + (isOwn ? height / 2 : height)}px` }}
      >
        {text}
      </span>
    );
  };
  return (
    <div aria-hidden="true">
      {isStageFree && (
        <div class="go-prompt" style={boxStyle(layout.regions.stage)}>
          <Prompt match={match} />
        </div>
      )}
      {ask && (showing || (match.moves.value.length === 0 && view.toAct !== null)) && (
        <div key={view.fresh}>
          {bubble(ask.seat, 'question', question(ask.kind))}
          {ask.cards.length > 0
            ? bubble(ask.target, 'answer met', ask.cards.length > 1 ? 'Take them' : 'Take it')
            : bubble(ask.target, 'answer refused', REFUSAL)}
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
