import {
  cardRect,
  type CardSpot,
  centreOf,
  contains,
  cornerOn,
  type Layout,
  overlap,
  type PlaceSpot,
  type Point,
  type Rect,
} from './layout';

/** Something the player may do now. Tap, drag, flick and keyboard all choose among these. */
export interface Offer {
  /** The keys of the cards that travel. The first is the one to touch, unless `grip` names a place instead. */
  readonly cards: readonly string[];
  readonly grip?: string;
  /** The id of a place. */
  readonly target: string;
  /** The game's move. */
  readonly move?: string;
  /** What to do in place of playing `move`: several moves, or something that concerns the screen alone. */
  readonly run?: () => void;
  /** A tap takes this one, though the card has other offers. */
  readonly obvious?: boolean;
  /** A first tap only lifts the card, though it has no other offer. */
  readonly deliberate?: boolean;
  /** One of very many, which Tab passes by. The arrows still reach it. */
  readonly minor?: boolean;
}

/** How far from a place's bearing a flick may point, in radians. */
const FLICK_CONE = 0.6;
/** A card that covers this share of itself with a place has been put there, however fast it moved. */
const SQUARELY = 0.5;
/** In card heights. A stroke longer than this that ends on a place was aimed at it, and not past it. */
const LONG_STROKE = 1.5;

export const gripOf = (offer: Offer): string => offer.grip ?? offer.cards[0];
export const offersFrom = (offers: readonly Offer[], grip: string | undefined): Offer[] =>
  offers.filter((offer) => gripOf(offer) === grip);

export const cardAt = (layout: Layout, key: string): CardSpot | undefined =>
  layout.cards.find((spot) => spot.key === key);
export const placeAt = (layout: Layout, id: string | undefined): PlaceSpot | undefined =>
  layout.places.find((place) => place.id === id);

export function rectOf(layout: Layout, id: string | undefined): Rect | undefined {
  const spot = id === undefined ? undefined : cardAt(layout, id);
  return spot ? cardRect(spot) : placeAt(layout, id);
}

/** The id of the place that a card lies in, or that a place stands for. */
export const homeOf = (layout: Layout, id: string): string =>
  cardAt(layout, id)?.place ?? placeAt(layout, id)?.handleOf ?? id;

/** The rectangle that a drag moves: the card's own or, for a handle, that of a card at the head of its place. */
export function dragStart(layout: Layout, id: string | undefined): Rect | undefined {
  const handled = placeAt(layout, placeAt(layout, id)?.handleOf);
  return handled ? cardRect(handled) : rectOf(layout, id);
}

/**
 * The card or place at a point. It goes by where cards are bound, so one in flight cannot be touched twice. A screen
 * reader, though, sends its touch to the very middle of what it has `aimed` at, whatever covers that.
 */
export function touched(layout: Layout, point: Point, aimed?: string): string | undefined {
  const rect = rectOf(layout, aimed);
  if (rect && Math.hypot(centreOf(rect).x - point.x, centreOf(rect).y - point.y) < 2) return aimed;
  return (
    layout.cards.findLast((spot) => !spot.inert && contains(cardRect(spot), point))?.key ??
    layout.places.findLast((place) => contains(place, point))?.id ??
    layout.places.find((place) => place.reach && contains(place.reach, point))?.id
  );
}

/** The offer that a tap on a card or place takes at once, given what is lifted. */
export function tapped(layout: Layout, offers: readonly Offer[], id: string, lifted?: string): Offer | undefined {
  const own = offersFrom(offers, id);
  if (id === lifted) return own.length === 1 ? own[0] : undefined;
  const place = homeOf(layout, id);
  return (
    offersFrom(offers, lifted).find(({ target }) => target === place) ??
    own.find((offer) => offer.obvious) ??
    (own.length === 1 && !own[0].deliberate ? own[0] : undefined)
  );
}

/** Whether a second tap in quick succession is meant: on a place that makes a move, as a stock does, or to play what the first lifted. */
export function repeats(layout: Layout, offers: readonly Offer[], id: string, lifted?: string): boolean {
  const offer = tapped(layout, offers, id, lifted);
  return offer?.move !== undefined && (id === lifted || (offer.grip === id && offer.target === id));
}

/** The keys of the cards that follow a finger on a card or place; undefined if it cannot be dragged. */
export function carried(layout: Layout, offers: readonly Offer[], id: string): readonly string[] | undefined {
  const offer = offersFrom(offers, id).find(({ target }) => target !== id);
  if (offer) return offer.cards;
  const spot = cardAt(layout, id);
  const holds = spot?.card ? placeAt(layout, spot.place)?.holds : undefined;
  if (!spot || !holds) return undefined;
  const pile = layout.cards.filter(({ place }) => place === spot.place).map(({ key }) => key);
  return holds === 'hand' ? [id] : pile.slice(pile.indexOf(id));
}

/** The layout with an offer's cards on their target. Those of a deliberate one, such as an ask, may not go, and stay. */
export function onTheWay(layout: Layout, offer: Offer | undefined): Layout {
  const target = placeAt(layout, offer?.target);
  if (!offer || !target || offer.deliberate) return layout;
  const goes = ({ key }: CardSpot): boolean => offer.cards.includes(key);
  const going = layout.cards
    .filter(goes)
    .map((spot) => ({ ...spot, ...cornerOn(target, spot.width), place: target.id }));
  return { ...layout, cards: [...layout.cards.filter((spot) => !goes(spot)), ...going] };
}

function best<T>(items: readonly T[], worth: (item: T) => number): T | undefined {
  const worths = items.map(worth);
  const most = Math.max(...worths);
  return most > 0 ? items[worths.indexOf(most)] : undefined;
}

export const mostOverlapped = (places: readonly PlaceSpot[], rect: Rect): PlaceSpot | undefined =>
  best(places, (place) => overlap(place.reach ?? place, rect));

function inDirection(places: readonly PlaceSpot[], start: Rect, travel: Point, cone: number): PlaceSpot | undefined {
  const from = centreOf(start);
  const travelled = Math.hypot(travel.x, travel.y);
  return best(places, (place) => {
    const { x, y } = centreOf(place);
    const distance = Math.hypot(x - from.x, y - from.y);
    const cosine = ((x - from.x) * travel.x + (y - from.y) * travel.y) / (distance * travelled);
    return distance > travelled ? cosine - Math.cos(cone) : 0;
  });
}

/**
 * The place, of those given, that something ends on when it is let go after travelling from `start`. A flick that ends
 * squarely on one of the `piles` may have been meant for that, and flies on only if it is short and well aimed.
 */
export function landing(
  places: readonly PlaceSpot[],
  start: Rect,
  travel: Point,
  flicked: boolean,
  piles: readonly PlaceSpot[] = [],
): PlaceSpot | undefined {
  const end = { ...start, x: start.x + travel.x, y: start.y + travel.y };
  const beneath = mostOverlapped(places, end);
  const isSquarelyOn = (rect: Rect): boolean => overlap(rect, end) >= SQUARELY * end.width * end.height;
  if (!flicked || (beneath && isSquarelyOn(beneath.reach ?? beneath))) return beneath;
  const isOnPile = piles.some(isSquarelyOn);
  const isLong = Math.hypot(travel.x, travel.y) > LONG_STROKE * start.height;
  if (isLong && (beneath || isOnPile)) return beneath;
  return inDirection(places, start, travel, isOnPile ? FLICK_CONE / 2 : FLICK_CONE) ?? beneath;
}
