import type { Seat } from '../../../engine/game';
import { type HexCard, valueOf } from '../../../cards/hexadec';
import { counted, type Names } from '../../../engine/words';
import { SIDE_STRIP, SMALL_CARD } from '../../../table/fan';
import { CARD_RATIO, type CardSpot, type Rect, type Viewport } from '../../../table/layout';
import { type BettingLayout, type Dressed, fan, keyOf, STRIP, widthIn } from '../../betting/screen/layout';
import { arrangeShowdown } from '../../betting/screen/showdown';
import { seatFacts, type SeatFacts } from '../../betting/screen/words';
import { GAP } from '../../betting/screen/zones';
import { seatId } from '../../screen/seat-id';
import { FIRST_CARDS, LATER_CARDS, type View } from '../state';
import type { Step } from './surge-steps';
import { onDisk, STREAM, WORDS } from './layout';

const RAM_SIZE = FIRST_CARDS + LATER_CARDS;

/** Each row counts up its disk as the cards are saved. */
export const surgeFacts = (view: View, names: Names, step: Step): SeatFacts[] =>
  seatFacts(view, names, WORDS, step.pot + Number(step.type === 'award')).map((facts, seat) => {
    const disk = step.disks[seat];
    if (!disk) return { ...facts, dealer: undefined };
    const act = disk.full ? `${disk.worth}, full dump` : `${disk.worth} on disk`;
    const away = !step.contenders.includes(seat) && !facts.won;
    const saved = counted(RAM_SIZE - disk.left.length, 'card');
    return { ...facts, act, away, dealer: undefined, drew: away && facts.paid === 0 ? `${saved} · lost` : saved };
  });

/** Saved cards cross from the right of the shelf to its left. */
function shelved(view: View, seat: number, shelf: Rect, step: Step): CardSpot[] {
  const disk = step.disks[seat];
  if (!disk) return [];
  const isLatest = ({ card }: Dressed): boolean => step.type === 'save' && step.save.cards.includes(card);
  const saved = onDisk([...view.saved[seat], ...disk.saves]).map((card): Dressed =>
    isLatest(card) ? { ...card, tone: 'marked' } : card,
  );
  const left = disk.left
    .toSorted((a, b) => valueOf(b) - valueOf(a))
    .map((card): Dressed => ({ card, tone: 'dim', note: 'not saved' }));
  const width = Math.min(shelf.height / CARD_RATIO, (shelf.width - GAP) / (2 + STRIP * (RAM_SIZE - 2)));
  const stride = Math.min(width + 2, (shelf.width - GAP - 2 * width) / (RAM_SIZE - 2));
  const lay = (cards: readonly Dressed[], atEnd: boolean): CardSpot[] => {
    const across = width + stride * (cards.length - 1);
    const room = { ...shelf, x: atEnd ? shelf.x + shelf.width - across : shelf.x, width: across };
    return fan(view, cards, seatId(seat), room, width).map((spot) => ({ ...spot, from: { x: room.x - 1, y: spot.y } }));
  };
  return [...lay(left, true), ...lay(saved, false)];
}

/** In the order in which each value first came. */
const byValue = (cards: readonly HexCard[]): HexCard[][] =>
  [...new Set(cards.map(valueOf))].map((value) => cards.filter((card) => valueOf(card) === value));

/** Where the Data Stream is too long for every index to show, cards of one value are stacked. Suits count for nothing. */
function streamCards(view: View, room: Rect, step: Step): CardSpot[] {
  const inPlay = step.type === 'save' ? step.save.against : step.type === 'card' ? step.card : undefined;
  const fits = SMALL_CARD * (1 + SIDE_STRIP * (step.stream.length - 1)) <= room.width;
  const stacks = fits ? step.stream.map((card) => [card]) : byValue(step.stream);
  const tops = stacks.map((stack): Dressed => {
    const card = stack.find((one) => one === inPlay) ?? stack[stack.length - 1];
    const count = stack.length > 1 && { badge: `×${stack.length}`, note: `one of ${stack.length} of its value` };
    return { card, tone: card === inPlay ? 'marked' : undefined, ...count };
  });
  const width = Math.max(SMALL_CARD, widthIn(room, stacks.length));
  return fan(view, tops, STREAM, room, width).flatMap((top, at) => [
    ...stacks[at]
      .filter((card) => card !== top.card)
      .map((card) => ({ ...top, key: keyOf(view, card), card, tone: undefined, badge: undefined, inert: true })),
    top,
  ]);
}

/** The table at one step of a showdown. */
export function arrangeSurge(
  view: View,
  viewport: Viewport,
  {
    names,
    step,
    ...rest
  }: { readonly home: Seat; readonly names: Names; readonly step: Step; readonly buttons: boolean },
): BettingLayout {
  const layout = arrangeShowdown(view, viewport, { facts: surgeFacts(view, names, step), stream: true, ...rest });
  return {
    ...layout,
    places: [{ ...layout.stream, id: STREAM, name: 'Data Stream', holds: 'hand' }, ...layout.places],
    cards: [
      ...streamCards(view, layout.stream, step),
      ...layout.shelves.flatMap((shelf, seat) => shelved(view, seat, shelf, step)),
    ],
  };
}
