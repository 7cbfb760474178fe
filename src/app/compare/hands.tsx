import type { JSX } from 'preact';
import { isDealtAlike, scoreAt } from '../../compare/result';
import { shortName } from '../../engine/headline';
import { namesOf } from '../../engine/words';
import { wellNamed } from '../../storage/names';
import type { Side } from './side';
import { signed } from './words';

function gainIn({ line, seat, hands }: Side, hand: number): number {
  const before = hand > 0 ? hands[hand - 1].end : 0;
  return scoreAt(line, seat, hands[hand].end) - scoreAt(line, seat, before);
}

function Cell({ side, other, hand }: { side: Side; other?: Side; hand: number }): JSX.Element {
  const { line, seat, name } = side;
  const { rules, states, record } = line;
  const { start, end } = side.hands[hand];
  const seats = wellNamed(record.seats.with(seat, { kind: 'person', name }));
  const names = namesOf(
    seats.map((player) => shortName(player.name)),
    name === 'You' ? seat : undefined,
  );
  const gain = gainIn(side, hand);
  return (
    <button class={other?.hands[hand] && gain > gainIn(other, hand) ? 'ahead' : ''} onClick={() => side.watch(start)}>
      <span class="unseen">Watch: </span>
      <strong>{rules.isOut?.(states[start], seat) ? 'Out' : signed(gain)}</strong>{' '}
      <small>{rules.headline?.(rules.view(states[end], seat), names, names, true)}</small>
    </button>
  );
}

interface Props {
  readonly own: Side;
  readonly other?: Side;
  readonly name: string;
  /** Whether more of the other's hands are on their way. */
  readonly isComing: boolean;
}

/** What each hand gained in the two lines. A tap watches it. */
export function Hands({ own, other, name, isComing }: Props): JSX.Element {
  const rows = Array.from({ length: Math.max(own.hands.length, other?.hands.length ?? 0) }, (_, hand) => (
    <tr>
      <th scope="row">
        {hand + 1}
        {own.hands[hand] && other?.hands[hand] && !isDealtAlike(own.line, other.line, hand) && (
          <small> other cards</small>
        )}
      </th>
      {[own, other].map((side, column) => (
        <td>
          {side?.hands[hand] ? (
            <Cell side={side} other={column === 0 ? other : own} hand={hand} />
          ) : (
            <small>{isComing ? '…' : 'Not played'}</small>
          )}
        </td>
      ))}
    </tr>
  ));
  return (
    <table class="compared-hands">
      <thead>
        <tr>
          <th>Hand</th>
          <th>{own.name}</th>
          <th>{name}</th>
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}
