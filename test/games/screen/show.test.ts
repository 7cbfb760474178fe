import { expect, test } from 'vitest';
import { celebration as bisley } from '../../../src/games/bisley/screen/celebration';
import { BOOKS, cardsOfBook } from '../../../src/games/go-access/books';
import { rules } from '../../../src/games/go-access/rules';
import { celebration as goAccess } from '../../../src/games/go-access/screen/celebration';
import { celebration as hexadecimal } from '../../../src/games/hexadecimal/screen/celebration';
import { celebration as inputOutput } from '../../../src/games/input-output/screen/celebration';
import { celebration as lan } from '../../../src/games/lan/screen/celebration';
import { keyframesOf, type Show, SHOW_MS } from '../../../src/games/screen/show';
import { celebration as solohex } from '../../../src/games/solohex/screen/celebration';

const MOST_ACTORS = 64;
const scoring = (score: number) => ({ view: {}, seat: 0, score });

function withBooks(count: number) {
  const books = BOOKS.slice(-count).map((book) => ({ book, cards: cardsOfBook(book) }));
  const view = { ...rules.view(rules.start({ deal: 1 }), 1), books: [[], books] };
  return goAccess({ view, seat: 1, score: count });
}

const SHOWS: Record<string, Show> = {
  Bisley: bisley(),
  Solohex: solohex(),
  'Go Access! with one book': withBooks(1),
  'Go Access! with every book': withBooks(BOOKS.length),
  'I/O with few bits': inputOutput(scoring(33)),
  'I/O with every bit': inputOutput(scoring(768)),
  HexaDecimal: hexadecimal(scoring(300)),
  LAN: lan(scoring(1200)),
};

test.each(Object.entries(SHOWS))(
  '%s has few actors, whose poses are in order and end on the stage',
  (_, { actors }) => {
    expect(actors.length).toBeLessThanOrEqual(MOST_ACTORS);
    for (const { picture, poses, isCard } of actors) {
      const frames = keyframesOf(poses);
      // A browser throws at offsets that are out of order.
      const offsets = frames.map(({ offset }) => offset!);
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect(picture + JSON.stringify(frames)).not.toMatch(/NaN|undefined|Infinity/);
      const { x = 0, y = 0 } = Object.assign({}, ...poses);
      if (isCard) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(45);
    }
  },
);

test('a pose keeps what it leaves out, and its ease shapes the way to it', () => {
  const frames = keyframesOf([
    { at: SHOW_MS / 4, x: 10, opacity: 0 },
    { at: SHOW_MS / 2, y: 20, opacity: 1, ease: 'even' },
  ]);
  const [first, last] = ['1em,0em', '1em,2em'].map((place) => `translate(${place}) rotate(0deg) scale(1,1)`);
  expect(frames).toMatchObject([
    { offset: 0, transform: first, opacity: 0 },
    { offset: 0.25, transform: first, opacity: 0, easing: 'linear' },
    { offset: 0.5, transform: last, opacity: 1 },
    { offset: 1, transform: last, opacity: 1 },
  ]);
});

test('Go Access! shows the winner’s own books, and I/O a card for each binary digit of the bits', () => {
  const cardsIn = ({ actors }: Show) => actors.filter(({ isCard }) => isCard).map(({ picture }) => picture);
  expect(cardsIn(withBooks(1))).toHaveLength(cardsOfBook(BOOKS.at(-1)!).length);
  const cards = cardsIn(inputOutput(scoring(0b100110)));
  expect(cards.map((card) => Number(card === cards[0])).join('')).toBe('100110');
});
