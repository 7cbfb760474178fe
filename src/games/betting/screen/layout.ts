import type { HexCard } from '../../../cards/hexadec';
import { ONLOOKER, type Seat } from '../../../engine/game';
import { counted } from '../../../engine/words';
import { fanAcross, heldFan, SMALL_CARD, TOUCH } from '../../../table/fan';
import {
  CARD_RATIO,
  type CardSpot,
  cornerOn,
  type Layout,
  type PlaceSpot,
  type Rect,
  type Viewport,
} from '../../../table/layout';
import { seatId } from '../../screen/seat-id';
import type { AnyEvent, CardsEvent } from '../state';
import type { BettingView } from '../view';
import { type Seating, seatingIn } from './seating';
import { potNote, type SeatFacts, seatNote, type Words } from './words';
import { columns, GAP, inset, narrowed, type Needs, type Zones, zonesFor } from './zones';

export const HAND = 'hand';
export const CAN = 'can';
export const POT = 'pot';
export const DECK = 'deck';
/** The share of a card that a fan leaves in sight, at least. */
export const STRIP = 0.4;
const MOST_HELD = 8;
/** What the pot and a full can need, if a finger is to reach each card. */
const DUMPING_WIDTH = 312;

/** Where a game draws its table-top. */
export interface TableTop extends Rect {
  readonly scale: number;
  /** A showdown leans in, so that its rows have the whole width. */
  readonly isCloseUp: boolean;
}

export interface BettingLayout extends Layout {
  readonly top: TableTop;
  /** By seat. A showdown has rows instead. */
  readonly seatings?: readonly Seating[];
  /** Words on the player's hand, or in a showdown the verdict. */
  readonly panel: Rect;
  readonly dock: Rect;
}

/** A face-up card, and how it stands out. */
export interface Dressed extends Pick<CardSpot, 'tone' | 'badge' | 'note'> {
  readonly card: HexCard;
  /** From 0 to 1: how far it sticks out of the hand. */
  readonly raised?: number;
}

interface Contents extends Omit<Needs, 'seats'> {
  readonly home: Seat;
  readonly facts: readonly SeatFacts[];
  readonly words: Words;
  /** In the order in which to show it. */
  readonly hand: readonly Dressed[];
  /** The cards that the player has put in the can, and may still take back. */
  readonly picks: readonly HexCard[];
  /** The seats that have saved cards to disk. */
  readonly savers?: readonly Seat[];
}

export const keyOf = ({ handIndex }: BettingView, card: HexCard): string => `${handIndex}-${card}`;
const hiddenKey = ({ handIndex }: BettingView, seat: Seat, serial: number): string => `${handIndex}-${seat}-${serial}`;

export const isDumping = ({ phase, toAct, seat }: BettingView): boolean => phase === 'dump' && toAct === seat;

/** The widest that so many cards can be, fanned across a rectangle. */
export const widthIn = ({ width, height }: Rect, count: number): number =>
  Math.min(height / CARD_RATIO, width / (1 + STRIP * (count - 1)));

/** Face-up cards, fanned across the middle of a rectangle. */
export function fan(
  view: BettingView,
  cards: readonly Dressed[],
  place: string,
  room: Rect,
  width: number,
): CardSpot[] {
  const lefts = fanAcross(cards.length, width, room.x, room.width, width + 3);
  const index = cards.length > 1 && lefts[1] - lefts[0] < 0.95 * width ? 'side' : 'top';
  const y = room.y + (room.height - width * CARD_RATIO) / 2;
  return cards.map(({ card, tone, badge, note }, at) => ({
    ...{ key: keyOf(view, card), card, tone, badge, note },
    ...{ place, width, index, x: lefts[at], y },
  }));
}

export const seatPlace = (facts: readonly SeatFacts[], seat: Seat, { x, y, width, height }: Rect): PlaceSpot => ({
  ...{ x, y, width, height, captioned: true },
  id: seatId(seat),
  name: facts[seat].name,
  note: seatNote(facts[seat]),
});

/** The onlooker sees only the backs of it. */
function ownHand(view: BettingView, home: Seat, cards: readonly Dressed[], { hand, scale }: Zones): CardSpot[] {
  const lift = Math.min(hand.height - SMALL_CARD * CARD_RATIO, 0.13 * hand.height);
  const room = { ...hand, y: hand.y + lift, height: hand.height - lift };
  const fingers = room.width - TOUCH.width * (MOST_HELD - 1);
  const width = Math.min(widthIn(room, MOST_HELD), 76 * scale, Math.max(SMALL_CARD, fingers));
  const folded = view.players[home].status === 'folded';
  if (view.seat === ONLOOKER)
    return fanAcross(folded ? 0 : view.handSizes[home], width, room.x, room.width, width / 2).map((x, at) => ({
      ...{ key: `${view.handIndex}-back-${at}`, card: null, inert: true, place: HAND },
      ...{ x, y: room.y, width, from: { x, y: room.y } },
    }));
  return fan(view, cards, HAND, room, width).map((spot, at) =>
    folded
      ? { ...spot, tone: 'dim', badge: undefined, note: 'folded' }
      : { ...spot, y: spot.y - lift * (cards[at].raised ?? 0) },
  );
}

/** A rival's cards, fanned face down beside its portrait. Those that it dumps are the first. */
function hiddenHand(view: BettingView, seat: Seat, room: Rect, deck: Rect): CardSpot[] {
  const { status, drew } = view.players[seat];
  return heldFan(room, status === 'in' ? view.handSizes[seat] : 0).map((spot, at) => ({
    ...{ key: hiddenKey(view, seat, at + (drew ?? 0)), card: null, inert: true, place: seatId(seat) },
    ...{ ...spot, from: cornerOn(deck, spot.width), delay: 30 * at },
  }));
}

const isDump = (event: AnyEvent): event is CardsEvent & { type: 'dump' } => event.type === 'dump';

/** Dumped and folded cards go to the can. Any other just fades. */
function exitsTo(view: BettingView, can: Rect, width: number): Layout['exits'] {
  const hidden = view.players.flatMap(({ status, drew }, seat) =>
    Array.from({ length: (drew ?? 0) + (status === 'folded' ? MOST_HELD : 0) }, (_, at) => hiddenKey(view, seat, at)),
  );
  const own = view.log.filter(isDump).flatMap(({ dumped }) => dumped ?? []);
  return Object.fromEntries([
    ...hidden.map((key) => [key, cornerOn(can, SMALL_CARD / 2)] as const),
    ...own.map((card) => [keyOf(view, card), cornerOn(can, width)] as const),
  ]);
}

/** While the player dumps, the can grows wide enough to show its cards, and the deck gives way. */
function middleOf({ middle, scale }: Zones, dumping: boolean, mirrored: boolean): Record<'deck' | 'pot' | 'can', Rect> {
  const side = Math.min(58 * scale, middle.height);
  const offTheRim = inset(middle, 14 * scale, 0);
  const [deck, pot, can] = columns(offTheRim, [side, offTheRim.width - 2 * side, side], mirrored);
  if (!dumping) return { deck, pot, can };
  const [smallPot, wideCan] = columns(narrowed(middle, Math.max(DUMPING_WIDTH, offTheRim.width)), [37, 63], mirrored);
  return { deck, pot: smallPot, can: wideCan };
}

/** The table while a hand is played, and after one that nobody contested. */
export function arrangePlay(
  view: BettingView,
  viewport: Viewport,
  contents: Contents,
): Required<Pick<BettingLayout, 'seatings'>> & BettingLayout & { zones: Zones } {
  const { facts, words, home } = contents;
  const seats = view.players.length;
  const zones = zonesFor(viewport, { ...contents, seats });
  const { scale } = zones;
  const seatings = facts.map((_, seat) => {
    const saves = !contents.stream ? 'never' : contents.savers?.includes(seat) ? 'some' : 'none';
    return seatingIn(zones.chairs[(seat - home + seats) % seats], { scale, saves, isHome: seat === home });
  });
  const rivals = facts.map((_, step) => (home + step) % seats).slice(1);
  const dumping = isDumping(view);
  const { deck, pot, can } = middleOf(zones, dumping, viewport.leftHanded);

  const isCanned = ({ card }: Dressed): boolean => dumping && contents.picks.includes(card);
  const held = contents.hand.filter((card) => !isCanned(card));
  const tray = inset(can, GAP, 0.5);
  const cannedWidth = Math.min(widthIn(inset(tray, 0, 0.04 * (can.height - 55)), 7), tray.width - 6 * TOUCH.width);
  const canned = fan(view, contents.hand.filter(isCanned), CAN, tray, Math.max(SMALL_CARD, cannedWidth));
  const limit = view.dumpLimit > 0 ? `dump up to ${counted(view.dumpLimit, 'card')}` : undefined;
  const aboveHand = { x: 0, y: 0, width: viewport.width, height: zones.hand.y };

  return {
    ...{ deck: 'hexadec', zones, seatings, panel: zones.panel, dock: zones.dock },
    top: { ...zones.top, scale, isCloseUp: false },
    origin: cornerOn(deck, SMALL_CARD),
    exits: exitsTo(view, can, SMALL_CARD),
    places: [
      ...rivals.map((seat) => seatPlace(facts, seat, seatings[seat])),
      ...(dumping
        ? []
        : [
            {
              ...narrowed(deck, Math.min(0.82 * deck.width, deck.height / CARD_RATIO)),
              id: DECK,
              name: words.deck,
              note: counted(view.deckSize, 'card'),
            },
          ]),
      {
        ...pot,
        id: POT,
        name: 'pot',
        note: potNote(view),
        captioned: !view.result,
      },
      { ...can, id: CAN, name: 'recycling can', note: limit, holds: 'hand', reach: dumping ? aboveHand : undefined },
      seatPlace(facts, home, seatings[home]),
      { ...zones.hand, id: HAND, name: view.seat === ONLOOKER ? 'a hand, face down' : words.hand, holds: 'hand' },
    ],
    cards: [
      ...rivals.flatMap((seat) => hiddenHand(view, seat, seatings[seat].fan, deck)),
      ...canned,
      ...ownHand(view, home, held, zones),
    ],
  };
}
