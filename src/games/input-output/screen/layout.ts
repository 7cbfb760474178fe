import type { Seat } from '../../../engine/game';
import type { HexCard } from '../../../cards/hexadec';
import { capitalised, type Names } from '../../../engine/words';
import type { CardSpot, Viewport } from '../../../table/layout';
import { arrangePlay, type BettingLayout, type Dressed, fan, widthIn } from '../../betting/screen/layout';
import { arrangeShowdown } from '../../betting/screen/showdown';
import { seatFacts, type SeatFacts, type Words } from '../../betting/screen/words';
import { seatId } from '../../screen/seat-id';
import { describeHand, type Description } from '../describe';
import { HAND_SIZE } from '../ranking';
import type { View } from '../rules';

export const WORDS: Words = { ownVerbs: {}, dealer: 'dealer', deck: 'deck', hand: 'your hand' };

interface Setting {
  readonly home: Seat;
  readonly names: Names;
  readonly picks: readonly HexCard[];
  readonly buttons: boolean;
}

/** What a poker player would call it, if that is any different. */
export const plainName = ({ name, plain }: Description): string | undefined =>
  name === 'high card' ? undefined : plain;

/** In a showdown a seat's row names its hand. */
export const factsOf = (view: View, names: Names): SeatFacts[] =>
  seatFacts(view, names, WORDS).map((facts, seat) => {
    const shown = view.result?.shown[seat];
    if (!shown) return facts;
    const hand = describeHand(shown);
    return { ...facts, act: capitalised(hand.name), plain: plainName(hand) };
  });

/** Sorted, with the cards that make the hand what it is set off from the odd ones. */
function sorted(hand: readonly HexCard[], odd: Partial<Dressed>): Dressed[] {
  if (hand.length < HAND_SIZE) return [];
  const { cards, made, name } = describeHand(hand);
  return cards.map((card) =>
    made.includes(card) ? { card, raised: 0.8, note: `part of the ${name}` } : { card, ...odd },
  );
}

export function arrange(view: View, viewport: Viewport, { names, picks, ...setting }: Setting): BettingLayout {
  const scene = { facts: factsOf(view, names), stream: false, ...setting };
  if (view.result?.kind !== 'showdown')
    return arrangePlay(view, viewport, { ...scene, words: WORDS, picks, hand: sorted(view.hand, {}) });

  const layout = arrangeShowdown(view, viewport, scene);
  const cards = view.result.shown.flatMap((hand, seat): CardSpot[] => {
    const shelf = layout.shelves[seat];
    const spots = fan(view, sorted(hand ?? [], { tone: 'dim' }), seatId(seat), shelf, widthIn(shelf, HAND_SIZE));
    return spots.map((spot) => ({ ...spot, from: { x: spots[0].x - 1, y: spot.y } }));
  });
  return { ...layout, cards };
}
