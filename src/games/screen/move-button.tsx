import type { ComponentChildren, JSX } from 'preact';
import type { Move } from '../../engine/game';
import type { Client } from '../../client/client';

interface Props<View> {
  readonly client: Client<View>;
  readonly move: Move;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A button that commits a move. It is disabled while the move cannot be made, and glows when a hint points at it. */
export function MoveButton<View>({ client, move, children, class: names = '' }: Props<View>): JSX.Element {
  return (
    <button
      class={`button ${names} ${client.remark.value?.move === move ? 'hinted' : ''}`}
      data-move={move}
      aria-busy={client.sending.awaited.value === move}
      disabled={!client.moves.value.includes(move)}
      onClick={() => client.play(move)}
    >
      {children}
    </button>
  );
}
