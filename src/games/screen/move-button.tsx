import type { ComponentChildren, JSX } from 'preact';
import type { Move } from '../../engine/game';
import type { Match } from '../../match/match';

interface Props<View> {
  readonly match: Match<View>;
  readonly move: Move;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A button that commits a move. It is disabled while the move cannot be made, and glows when a hint points at it. */
export function MoveButton<View>({ match, move, children, class: names = '' }: Props<View>): JSX.Element {
  return (
    <button
      class={`button ${names} ${match.remark.value?.move === move ? 'hinted' : ''}`}
      data-move={move}
      disabled={!match.moves.value.includes(move)}
      onClick={() => match.play(move)}
    >
      {children}
    </button>
  );
}
