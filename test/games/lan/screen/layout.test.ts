import { describe, expect, test } from 'vitest';
import { namesOf } from '../../../../src/engine/words';
import { SUITED_DECK } from '../../../../src/cards/hexadec';
import { randomBelow, seededRandom } from '../../../../src/engine/random';
import { sortedHand } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import { arrange } from '../../../../src/games/lan/screen/layout';
import type { LanLayout } from '../../../../src/games/lan/screen/geometry';
import { moodOf } from '../../../../src/games/lan/screen/seats/mood';
import type { Trick } from '../../../../src/games/lan/tricks';
import type { LanState, LanView } from '../../../../src/games/lan/state';
import { SIDE_STRIP } from '../../../../src/table/fan';
import { cardRect, overlap, type Rect } from '../../../../src/table/layout';

/** The stage, less the status bar. */
const TABLES = {
  replay: { width: 320, height: 412 },
  small: { width: 320, height: 442 },
  short: { width: 375, height: 541 },
  phone: { width: 390, height: 690 },
  landscape: { width: 659, height: 356 },
  smallOnItsSide: { width: 406, height: 286 },
  smallLessonOnItsSide: { width: 408, height: 282 },
  low: { width: 406, height: 232 },
  lowAndLong: { width: 659, height: 250 },
  justNotLow: { width: 478, height: 300 },
  longAndJustNotLow: { width: 578, height: 300 },
  landscapeLesson: { width: 547, height: 390 },
  tablet: { width: 820, height: 1010 },
  tabletOnItsSide: { width: 1180, height: 668 },
};
const names = namesOf(['You', 'Ada', 'Bob', 'Cy'], 0);
const layOut = (view: LanView, size = TABLES.small, home = view.seat, leftHanded = false) =>
  arrange(view, { ...size, leftHanded }, { home, names });

function after(state: LanState, ...moves: string[]) {
  return moves.reduce((before, move) => {
    const played = rules.play(before, move);
    if (!played.ok) throw new Error(played.reason);
    return played.state;
  }, state);
}

/** Every position of a hand that South declares in CRTs, with the cards played at random. */
function hand(start: LanState, bid = 'bid:1t') {
  const random = seededRandom(start.deal);
  const states = [start, after(start, bid, 'pass', 'pass', 'pass')];
  for (let state = states[1]; state.phase === 'play'; states.push(state)) {
    const moves = rules.moves(rules.view(state, rules.toAct(state)!));
    state = after(state, moves[randomBelow(random, moves.length)]);
  }
  return states;
}

/** Each seat holds so many cards of a suit of its own, and the rest in the next. */
const freak = (long: number) => ({
  ...rules.start({ deal: long }),
  hands: [0, 1, 2, 3].map((seat) => [...SUITED_DECK, ...SUITED_DECK].slice(16 * seat + 16 - long).slice(0, 16)),
});

const STARTS = [...[1, 2].map((deal) => rules.start({ deal })), ...[16, 13, 11].map(freak)];
const POSITIONS = STARTS.flatMap((start) =>
  hand(start).filter((_, index) => [1, 2, 3, 5].includes(index) || index % 65 === 0),
);

const panelsOf = (layout: LanLayout): Rect[] => [
  ...layout.places.filter(({ id }) => id !== 'trick'),
  ...(layout.stage === 'auction' ? [layout.calls, layout.meaning, layout.box] : []),
  ...(layout.stage === 'play' ? [layout.action, layout.lastTrick] : []),
  ...(layout.stage === 'result' ? [layout.result] : []),
];

function faultsOf(view: LanView, size: typeof TABLES.small, home: number, leftHanded: boolean) {
  const layout = layOut(view, size, home, leftHanded);
  const panels = panelsOf(layout);
  const cards = layout.cards.map(cardRect);
  const faces = layout.cards.filter(({ card }) => card).map(cardRect);
  const playable = rules.moves(view);
  const meets = (rect: Rect, others: Rect[]) => others.some((other) => overlap(rect, other) > 0.5);
  const leaves = (rect: Rect, room: Rect) => overlap(rect, room) < rect.width * rect.height - 0.5;
  return [
    [layout.top, ...panels, ...cards].some((rect) => leaves(rect, { x: 0, y: 0, ...size })) &&
      'something is off the table',
    ...layout.seatings.map(({ portrait, tag }, seat) => {
      const own = layout.places.find(({ id }) => id === `seat-${seat}`)!;
      const backs = layout.cards.filter(({ card, place }) => !card && place === own.id).map(cardRect);
      const isUntidy = [portrait, tag, ...backs].some((part) => leaves(part, own)) || meets(tag, backs);
      return isUntidy && `seat ${seat} does not hold its things`;
    }),
    ...panels.map(
      (panel, index) => meets(panel, [...panels.slice(index + 1), ...faces]) && `panel ${index} is covered`,
    ),
    ...layout.cards.map(({ card, x, y, width, index }, depth) => {
      const above = cards.slice(depth + 1);
      const corner =
        index === 'side' ? { width: SIDE_STRIP * width, height: 0.66 * width } : { width, height: width / 3 };
      if (!card) return false;
      if (width < 38 || meets({ x, y, ...corner }, above)) return `${card} cannot be read`;
      return playable.includes(card) && meets({ x, y, width: 24, height: 40 }, above) && `${card} cannot be touched`;
    }),
  ].flatMap((fault) => (fault ? `${layout.stage}, seat ${view.seat}, ${view.tricks.length} tricks: ${fault}` : []));
}

describe.each(Object.entries(TABLES))('on the %s table', (_, size) => {
  test('nothing overlaps, every index shows, and a playable card has room for a finger', () => {
    const faults = POSITIONS.flatMap((state, index) => [
      ...[0, 1, 2, 3].flatMap((seat) => faultsOf(rules.view(state, seat), size, seat, index % 2 === 0)),
      ...(state.trick?.cards.length ? faultsOf(rules.view(state, 0), size, 2, false) : []),
    ]);
    expect([...new Set(faults)].slice(0, 5)).toEqual([]);
  });
});

const states = hand(rules.start({ deal: 1 }));
const cardsIn = (layout: LanLayout, id: string) => layout.cards.filter(({ place }) => place === id);

test('the hand and dummy are sorted with trumps first', () => {
  const view = rules.view(states[2], 0);
  const shown = (id: string) => cardsIn(layOut(view), id).map(({ card }) => card);
  expect(shown('seat-0')).toEqual(sortedHand(view.hand, 't'));
  expect(shown('seat-2')).toEqual(sortedHand(view.dummy!, 't'));
  expect(shown('seat-0')[0]).toMatch(/t$/);
});

test('a card keeps its row and its size all through the play, and stands higher just while it can be played', () => {
  const atRest = cardsIn(layOut(rules.view(states[1], 0)), 'seat-0');
  for (const state of states.slice(2, -1)) {
    const view = rules.view(state, 0);
    for (const { key, y, width } of cardsIn(layOut(view), 'seat-0')) {
      const rest = atRest.find((spot) => spot.key === key)!;
      expect(width).toBe(rest.width);
      expect(rest.y - y).toBeCloseTo(rules.moves(view).includes(key) ? 0.2 * width : 0);
    }
  }
});

test('the playable cards of either hand are lit, and no card is dimmed', () => {
  for (const view of states.slice(1, -1).map((state) => rules.view(state, 0))) {
    const toned = layOut(view).cards.filter(({ place, tone }) => tone && place !== 'trick');
    expect(toned.map(({ key, tone }) => `${key} ${tone}`).sort()).toEqual(
      rules
        .moves(view)
        .map((card) => `${card} lit`)
        .sort(),
    );
  }
});

test.each(['small', 'phone', 'landscape', 'tablet'] as const)(
  'felt shows between the suits on the %s table',
  (name) => {
    for (const state of states.slice(0, -1))
      for (const id of ['seat-0', 'seat-2']) {
        const cards = cardsIn(layOut(rules.view(state, 0), TABLES[name]), id).filter(({ card }) => card);
        for (const [index, next] of cards.slice(1).entries()) {
          const { key, x, y, width } = cards[index];
          if (key[1] !== next.key[1] && next.y - y < width / 2) expect(next.x).toBeGreaterThan(x + width);
        }
      }
  },
);

test('a defender sees dummy on the side where it sits, and no other hand', () => {
  const [west, east] = [1, 3].map((seat) => layOut(rules.view(states[2], seat)));
  expect([west, east].map((layout) => cardsIn(layout, 'seat-2').length)).toEqual([16, 16]);
  expect(cardsIn(west, 'seat-2').every(({ x, width }) => x + width < 160)).toBe(true);
  expect(cardsIn(east, 'seat-2').every(({ x }) => x > 160)).toBe(true);
  expect(east.cards.filter(({ card }) => card)).toHaveLength(16 + 16 + 1);
  expect(east.cards.filter(({ card }) => !card).map(({ key }) => key)).toEqual(
    [0, 1].flatMap((seat) => Array.from({ length: 6 }, (_, index) => `fan-${seat}-${index}`)),
  );
});

test('a hidden hand is a fan of backs, which runs out with its cards', () => {
  for (const view of states.slice(0, -1).map((state) => rules.view(state, 0)))
    for (const seat of [1, 3])
      expect(cardsIn(layOut(view, TABLES.phone), `seat-${seat}`)).toHaveLength(Math.min(6, view.handSizes[seat]));
});

test('a seat cares about a ruff of its own and about a beaten contract, and every view agrees', () => {
  const moods = (state: LanState, viewer = 0) => [0, 1, 2, 3].map((seat) => moodOf(rules.view(state, viewer), seat));
  const isRuffed = ({ cards }: Trick) => !cards[0].endsWith('t') && cards.some((card) => card.endsWith('t'));
  const ruffs = states.filter(
    ({ trick, tricks }) => tricks.length && trick?.cards.length === 0 && isRuffed(tricks.at(-1)!),
  );
  expect(ruffs.length).toBeGreaterThan(0);
  for (const state of states.slice(0, -1)) {
    const ruffer = ruffs.includes(state) ? state.tricks.at(-1)!.winner : undefined;
    expect(moods(state, 1)).toEqual([0, 1, 2, 3].map((seat) => (seat === ruffer ? 'pleased' : undefined)));
    expect(moods(state)).toEqual(moods(state, 1));
  }
  const hopeless = hand(rules.start({ deal: 1 }), 'bid:8t').at(-1)!;
  expect(moods(hopeless)).toEqual(['vexed', 'pleased', 'vexed', 'pleased']);
});

test('a finished trick stays, with its winner marked, until the next is led', () => {
  const { cards, leader, winner } = states[5].tricks[0];
  const trick = cardsIn(layOut(rules.view(states[5], 0)), 'trick');
  expect(trick.map(({ card }) => card).sort()).toEqual(cards.toSorted());
  expect(trick.filter(({ tone }) => tone).map(({ card }) => card)).toEqual([cards[(winner - leader + 4) % 4]]);
  expect(cardsIn(layOut(rules.view(states[6], 0)), 'trick')).toHaveLength(1);
});

test('the last trick shows while the hand closes, and then all four hands', () => {
  const view = rules.view(states.at(-1)!, 0);
  const closing = arrange(view, { ...TABLES.small, leftHanded: false }, { home: 0, names, closing: true });
  expect(closing.cards.map(({ card }) => card).sort()).toEqual(view.tricks[15].cards.toSorted());
  expect([0, 1, 2, 3].map((seat) => cardsIn(layOut(view), `seat-${seat}`).length)).toEqual([16, 16, 16, 16]);
});
