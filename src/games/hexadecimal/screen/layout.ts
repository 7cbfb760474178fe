import type { Seat } from '../../../engine/game';
import type { Names } from '../../../engine/words';
import { type HexCard, inDeckOrder, valueOf } from '../../../cards/hexadec';
import { fanAcross, SMALL_CARD } from '../../../table/fan';
import { CARD_RATIO, type CardSpot, type PlaceSpot, type Rect, type Viewport } from '../../../table/layout';
import { arrangePlay, type BettingLayout, type Dressed, fan } from '../../betting/screen/layout';
import type { Seating } from '../../betting/screen/seating';
import { seatFacts, type SeatFacts, type Words } from '../../betting/screen/words';
import { seatsIn } from '../../betting/state';
import { GAP } from '../../betting/screen/zones';
import { seatId } from '../../screen/seat-id';
import { OWN_VERBS } from '../narrate';
import { freeStream, type Save, saveSum, worthOf } from '../saves';
import { legalSaves, ownSaves, possibleSaves, STREAM_CARDS, type View } from '../state';
import { worthOfAll } from '../surge';
import type { Choice } from './choice';

export const WORDS: Words = {
  ownVerbs: OWN_VERBS,
  dealer: 'Gates · dealer',
  deck: 'Server',
  hand: 'your RAM (hand)',
};
export const STREAM = 'stream';
export const streamId = (index: number): string => `${STREAM}-${index + 1}`;
const SLOTS = 2 * STREAM_CARDS;
const LABEL = { width: 58, height: 16 };

interface Setting {
  readonly home: Seat;
  readonly names: Names;
  readonly picks: readonly HexCard[];
  readonly choice: Choice;
  readonly buttons: boolean;
}

/** Until the betting goes on, a seat says what its saves are worth. */
export const factsOf = (view: View, names: Names): SeatFacts[] =>
  seatFacts(view, names, WORDS).map((facts, seat) => {
    const saves = view.saved[seat];
    const shows = saves.length > 0 && !view.result && (view.phase === 'save' || !facts.act);
    return shows ? { ...facts, act: `${worthOfAll(saves)} on disk`, plain: undefined } : facts;
  });

/** A card's own part of a save's worth. */
const worthIn = (save: Save, card: HexCard): number => (save.cards.length === 1 ? worthOf(save) : valueOf(card));

/** Of the saves that use a card, the plainest of those in which it is worth most. */
export const saveFor = (saves: readonly Save[], card: HexCard): Save | undefined =>
  saves
    .filter(({ cards }) => cards.includes(card))
    .sort((a, b) => worthIn(b, card) - worthIn(a, card) || a.cards.length - b.cards.length)
    .at(0);

export const onDisk = (saves: readonly Save[]): Dressed[] =>
  saves.flatMap((save) => save.cards.map((card) => ({ card, note: `saved to disk: ${saveSum(save)}` })));

/** Cards that can be saved come first, marked, and with their worth pinned to them. */
function ram(view: View, choice: Choice): Dressed[] {
  const possible = possibleSaves(view);
  const choosing = choice.open.length > 0;
  const combining = choice.open.some(({ cards }) => cards.length > choice.cards.length) && choice.cards.length > 0;
  const dressed = inDeckOrder(view.hand).map((card): Dressed => {
    const picked = choice.cards.includes(card);
    const save =
      (picked && choice.save) || saveFor(combining ? choice.open : choosing ? legalSaves(view) : possible, card);
    if (!save) return { card, tone: choosing ? 'dim' : undefined };
    const worth = worthIn(save, card);
    const note = `${picked ? 'picked' : 'can be saved'}, worth ${worth}: ${saveSum(save)}`;
    return { card, tone: 'marked', badge: `+${worth}`, note, raised: picked ? 1.2 : choosing ? 0 : 0.6 };
  });
  const order = ({ card }: Dressed): number => valueOf(card) + (saveFor(possible, card) ? 16 : 0);
  return dressed.sort((a, b) => order(b) - order(a));
}

/** Six slots, with their label above them where there is room, and else beside them. */
function streamSlots(zone: Rect, scale: number): { label: Rect; slots: Rect[] } {
  const above = zone.height - LABEL.height * scale >= SMALL_CARD * CARD_RATIO;
  const label = above ? { ...zone, height: LABEL.height * scale } : { ...zone, width: LABEL.width };
  const room = above
    ? { ...zone, y: zone.y + label.height, height: zone.height - label.height }
    : { ...zone, x: zone.x + label.width, width: zone.width - label.width };
  const width = Math.min(room.height / CARD_RATIO, Math.max(SMALL_CARD, (room.width + GAP) / SLOTS - GAP));
  const lefts = fanAcross(SLOTS, width, room.x, room.width, width + GAP);
  return { label, slots: lefts.map((x) => ({ x, y: room.y, width, height: width * CARD_RATIO })) };
}

function streamCard(view: View, card: HexCard, { save, open, cards }: Choice): Dressed {
  if (card === save?.against) return { card, tone: 'marked', note: 'picked to save against' };
  if (!freeStream(view.stream, ownSaves(view), view.saveRule).includes(card))
    return { card, tone: 'dim', badge: 'used', note: 'used by your save' };
  const useless = cards.length > 0 && !open.some(({ against }) => against === card);
  return useless ? { card, tone: 'dim', note: 'does not fit' } : { card };
}

/** A seat's saved cards lie face up beside it, and come out of its fan. */
function savedCards(view: View, seat: Seat, { saves, fan: from }: Seating): CardSpot[] {
  const spots = fan(view, onDisk(view.saved[seat]), seatId(seat), saves, saves.height / CARD_RATIO);
  return spots.map((spot) => ({ ...spot, from }));
}

/** The table in any phase but a showdown. */
export function arrangeHand(view: View, viewport: Viewport, setting: Setting): BettingLayout {
  const { names, choice, ...rest } = setting;
  const scene = { facts: factsOf(view, names), words: WORDS, stream: true, hand: ram(view, choice), ...rest };
  const savers = seatsIn(view).filter((seat) => view.saved[seat].length > 0);
  const layout = arrangePlay(view, viewport, { ...scene, savers });
  const { label, slots } = streamSlots(layout.zones.stream, layout.zones.scale);
  const streamPlaces: PlaceSpot[] = [
    { ...label, id: STREAM, name: 'Data Stream', note: 'shared cards' },
    ...slots.map((slot, index) => ({ ...slot, id: streamId(index), name: `Data Stream ${index + 1}`, slot: true })),
  ];
  const stream = view.stream.flatMap((card, index) =>
    fan(view, [streamCard(view, card, choice)], streamId(index), slots[index], slots[index].width),
  );
  const saved = savers.flatMap((seat) => savedCards(view, seat, layout.seatings[seat]));
  const hidden = layout.cards.filter(({ card }) => card === null);
  return {
    ...layout,
    places: layout.places.toSpliced(-2, 0, ...streamPlaces),
    cards: [...hidden, ...stream, ...saved, ...layout.cards.filter(({ card }) => card !== null)],
  };
}
