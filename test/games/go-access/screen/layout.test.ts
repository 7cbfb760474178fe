import { describe, expect, it } from 'vitest';
import { ONLOOKER } from '../../../../src/engine/game';
import { namesOf } from '../../../../src/engine/words';
import { HEXADEC_DECK } from '../../../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../../../src/engine/random';
import { bookOf, BOOKS, cardsOfBook } from '../../../../src/games/go-access/books';
import { rules, type State } from '../../../../src/games/go-access/rules';
import { arrange, STAGE } from '../../../../src/games/go-access/screen/layout';
import { cardRect, type CardSpot, centreOf, contains, overlap, type Rect } from '../../../../src/table/layout';
import { touched } from '../../../../src/table/offers';
import { position } from '../position';

const NAMES = namesOf(['You', 'Ada', 'Bob', 'Cy', 'Di', 'Ed'], 0);
const STAGES = [
  [320, 450],
  [320, 480],
  [390, 738],
  [786, 356],
  [674, 390],
  [844, 312],
  [820, 1074],
  [1180, 714],
];
const PHONE = { width: 390, height: 738, leftHanded: false };

/** One card short of every book: 59 cards. */
const LARGEST_HAND = BOOKS.flatMap((book) =>
  book === 'critters' ? ['viper', 'viper', 'worm', 'worm'] : cardsOfBook(book).slice(1),
);

const lay = (state: State, { viewport = PHONE, showing = false, seat = 0 } = {}) =>
  arrange(rules.view(state, seat), viewport, { home: seat, names: NAMES, showing });

function after(state: State, move: string) {
  const played = rules.play(state, move);
  if (!played.ok) throw new Error(played.reason);
  return played.state;
}

const isWithin = (inner: Rect, outer: Rect) => overlap(inner, outer) > inner.width * inner.height - 0.01;
const handOf = (cards: readonly CardSpot[]) => cards.filter(({ place }) => place === 'seat-0');

describe.each(STAGES)('a stage of %i by %i', (width, height) => {
  const layOut = (hand: string[], seats: number, leftHanded = false) =>
    lay(position([hand.join(' '), ...Array(seats - 1).fill('0c')], { draw: '1c 2c' }), {
      viewport: { width, height, leftHanded },
    });

  it.each([2, 3, 4, 5, 6])('keeps the parts of a table for %i apart and in sight', (seats) => {
    for (const leftHanded of [false, true]) {
      const { places, regions } = layOut(['1m'], seats, leftHanded);
      const parts = [...places, regions.stage, regions.hand];
      for (const [index, part] of parts.entries()) {
        expect(isWithin(part, { x: 0, y: 0, width, height })).toBe(true);
        expect(parts.slice(0, index).filter((other) => overlap(part, other) > 0.01)).toEqual([]);
      }
      for (const seat of regions.seats.slice(1)) expect(Math.min(seat.width, seat.height)).toBeGreaterThan(60);
    }
  });

  it.each([2, 3, 4, 5, 6])('gives each of %i seats a portrait, a note and books, apart and within it', (seats) => {
    for (const { area, portrait, fan, books, note, hasNote } of layOut(['1m'], seats).seatings) {
      const parts = [portrait, books, note, ...(fan ? [fan] : [])];
      expect(hasNote).toBe(true);
      expect(Math.round(portrait.width)).toBeGreaterThanOrEqual(32);
      expect(parts.filter((part) => !isWithin(part, area))).toEqual([]);
      expect(parts.filter((a) => parts.some((b) => a !== b && overlap(a, b) > 0.01))).toEqual([]);
    }
  });

  it.each([2, 4, 6])('keeps every hand up to the largest readable and touchable, with %i seats', (seats) => {
    const random = seededRandom(seats);
    for (let size = 1; size <= LARGEST_HAND.length; size++) {
      const layout = layOut(shuffled(LARGEST_HAND, random).slice(0, size), seats);
      const hand = handOf(layout.cards);
      const faults = hand.filter((spot, index) => {
        const rect = cardRect(spot);
        const isLastOfGroup = bookOf(spot.card!) !== bookOf(hand[index + 1]?.card ?? '');
        // In the very largest hands a group closes up until only the indexes show, and is touched as one.
        const strip = size <= 36 || isLastOfGroup ? 24 : 0.38 * spot.width;
        const corners = [0.1, strip - 0.1].flatMap((x) => [0.1, 39.9].map((y) => ({ x: spot.x + x, y: spot.y + y })));
        const shows = corners.every((corner) => touched(layout, corner) === spot.key);
        return spot.width < 38 || !shows || !isWithin(rect, layout.regions.hand);
      });
      expect({ size, shown: hand.length, faults }).toEqual({ size, shown: size, faults: [] });
    }
  });
});

describe('the table', () => {
  it('fans the cards of a book together, and apart from the next', () => {
    const hand = handOf(lay(position(['Bt 3c viper 3j Bc bug', '0c'])).cards);
    expect(hand.map(({ card }) => card)).toEqual(['3c', 'Bc', 'Bt', '3j', 'viper', 'bug']);
    const overlapsNext = hand.slice(1).map((next, index) => overlap(cardRect(hand[index]), cardRect(next)) > 0);
    expect(overlapsNext).toEqual([false, true, false, false, true]);
  });

  it('seats the others clockwise from whoever holds the phone', () => {
    const areas = lay(rules.start({ deal: 1 }), { seat: 2 }).seatings.map(({ area }) => centreOf(area));
    expect([0, 1, 3].toSorted((a, b) => areas[a].x - areas[b].x)).toEqual([3, 0, 1]);
    expect(areas[2].y).toBeGreaterThan(areas[0].y);
  });

  it('shows an onlooker every hand face down', () => {
    const { cards } = arrange(rules.view(rules.start({ deal: 1 }), ONLOOKER), PHONE, {
      home: 0,
      names: NAMES,
      showing: false,
    });
    expect(cards.filter(({ card }) => card)).toEqual([]);
    expect(cards.filter(({ badge }) => badge).map(({ place }) => place)).toEqual([
      'seat-0',
      'seat-1',
      'seat-2',
      'seat-3',
    ]);
  });

  it('speaks all that a seat shows', () => {
    const start = position(['7c 7m 7t 2c', '7r 3c', '4c'], { draw: '9c 9m' });
    const { places } = lay(after(after(start, 'ask:1:7'), 'ask:2:2'));
    expect(places.map(({ name, note }) => `${name}: ${note}`)).toEqual([
      'Ada: 1 card, to ask. No books',
      'Bob: 1 card. No books',
      'the Draw: 1 card. First out wins',
      'your hand: 2 cards. 1 book: 7s. You have asked for 2s',
    ]);
  });

  it('gives every card a key of its own through a whole game, and shows no hidden card', () => {
    const random = seededRandom(4);
    let state = rules.start({ deal: 4, options: { seats: 3, win: 'books' } });
    while (state.toAct !== null) {
      state = after(state, shuffled(rules.moves(rules.view(state, state.toAct)), random)[0]);
      const { cards } = lay(state, { showing: true });
      expect(new Set(cards.map(({ key }) => key)).size).toBe(cards.length);
      expect(cards.filter(({ card, key }) => !card && HEXADEC_DECK.includes(key))).toEqual([]);
      const { log, fresh, hand } = rules.view(state, 0);
      const seen = [...hand, ...log.slice(fresh).flatMap((event) => ('cards' in event && event.cards) || [])];
      expect(cards.filter(({ card }) => card && !seen.includes(card))).toEqual([]);
    }
  });
});

describe('cards that change hands', () => {
  const start = position(['5c 5m 5t Ac', '7c 2c', '7m 7t Am 3c'], { draw: '5r 9c 9m' });

  /** Each card on the stage: where it comes from, and where it goes next. */
  function journeys(state: State) {
    const { cards, seatings, regions } = lay(state, { showing: true });
    const rooms = [
      ...seatings.map(({ fan }, seat) => ({ id: fan ? `fan-${seat}` : 'hand', ...(fan ?? regions.hand) })),
      ...seatings.map(({ books }, seat) => ({ id: `books-${seat}`, ...books })),
      { id: 'draw', ...regions.draw },
    ];
    const placeOf = (corner: { x: number; y: number }, width: number) =>
      rooms.find((room) => contains(room, centreOf(cardRect({ ...corner, width }))))?.id;
    const { exits } = lay(state);
    return cards
      .filter(({ place }) => place === STAGE)
      .map(({ key, from, width }) => [key, from && placeOf(from, width), placeOf(exits![key]!, 0.7 * width)]);
  }

  it('cross the stage between two other seats', () => {
    const state = after({ ...start, toAct: 1 }, 'ask:2:7');
    expect(journeys(state)).toEqual([
      ['7m', 'fan-2', 'fan-1'],
      ['7t', 'fan-2', 'fan-1'],
    ]);
    expect(lay(state).cards.filter(({ place }) => place === STAGE)).toEqual([]);
  });

  it('are counted in the asker’s fan only once they have left the stage', () => {
    const counts = (state: State, showing: boolean) =>
      lay(state, { showing }).cards.flatMap(({ badge }) => badge ?? []);
    const [met, refused] = ['ask:2:7', 'ask:2:2'].map((move) => after({ ...start, toAct: 1 }, move));
    expect([counts(met, true), counts(met, false)]).toEqual([
      ['2', '2'],
      ['4', '2'],
    ]);
    expect([counts(refused, true), counts(refused, false)]).toEqual([
      ['2', '4'],
      ['3', '4'],
    ]);
  });

  it('leave the top of the Draw face down for another seat', () => {
    const before = { ...start, toAct: 1 };
    const top = lay(before).cards.findLast(({ place }) => place === 'draw')!;
    expect(journeys(after(before, 'ask:2:2'))).toEqual([[top.key, undefined, 'fan-1']]);
  });

  it('gather as a book, with the card that was drawn', () => {
    expect(journeys(after(start, 'ask:1:A'))).toEqual([
      ['5c', 'hand', 'books-0'],
      ['5m', 'hand', 'books-0'],
      ['5t', 'hand', 'books-0'],
      ['5r', 'draw', 'books-0'],
    ]);
  });

  it('come straight to the player’s hand, marked as new', () => {
    const state = after(start, 'ask:2:A');
    const { cards, seatings } = lay(state, { showing: true });
    const marked = cards.filter(({ tone }) => tone === 'marked');
    expect(marked).toMatchObject([{ card: 'Am', place: 'seat-0', note: 'new' }]);
    expect(contains(seatings[2].fan!, centreOf(cardRect({ ...marked[0], ...marked[0].from })))).toBe(true);
    expect(journeys(state)).toEqual([]);
  });
});
