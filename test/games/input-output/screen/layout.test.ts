import { expect, test } from 'vitest';
import { capitalised } from '../../../../src/engine/words';
import { CAN, HAND } from '../../../../src/games/betting/screen/layout';
import { describeHand } from '../../../../src/games/input-output/describe';
import { rules, type View } from '../../../../src/games/input-output/rules';
import { arrange, factsOf } from '../../../../src/games/input-output/screen/layout';
import { lesson } from '../../../../src/games/input-output/screen/lesson';
import { after } from '../../../support/play';
import { faultsOf, lessonStates, STAGES, viewsOf } from '../../betting/screen/support';
import { NAMES } from '../../betting/support';

const lay = (view: View, picks: readonly string[] = [], stage = STAGES[0]) =>
  arrange(view, stage, { home: view.seat, names: NAMES, picks, buttons: stage.buttons });
const cardsIn = (view: View, place: string, picks: readonly string[] = []) =>
  lay(view, picks).cards.flatMap((spot) => (spot.place === place ? [spot.card] : []));

test.each([2, 3, 4, 5, 6])('every phase of a match for %i fits every stage, with the can full', (seats) => {
  const views = viewsOf(rules, seats, { seats });
  expect(views.some(({ result }) => result?.kind === 'showdown')).toBe(true);
  for (const stage of STAGES) {
    const faults = views.flatMap((view) =>
      faultsOf(lay(view, view.hand.slice(0, view.dumpLimit), stage), stage, seats, [HAND, CAN]),
    );
    expect([...new Set(faults)], JSON.stringify(stage)).toEqual([]);
  }
});

test('the hand lies sorted, and picked cards lie in the can only in the player’s own dump', () => {
  const [betting, , , dumping] = lessonStates(rules, lesson).map((state) => rules.view(state, 0));
  expect(cardsIn(betting, HAND, ['6c'])).toEqual(['9m', '9r', '0t', 'Ft', 'Cr', 'Am', '6c']);
  expect(cardsIn(dumping, HAND, ['6c', 'Cr'])).toEqual(['9m', '9r', '0t', 'Ft', 'Am']);
  expect(cardsIn(dumping, CAN, ['6c', 'Cr'])).toEqual(['Cr', '6c']);
});

test('a rival’s cards stay face down until a showdown, and as many as it dumps leave for the can', () => {
  const before = after(rules, rules.start({ deal: 1232, options: { seats: 2 } }), 'check', 'check', 'keep');
  const dumped = after(rules, before, 'dump:1m,5m');
  const [was, now] = [before, dumped].map((state) => lay(rules.view(state, 0)));
  const gone = was.cards.filter(({ key }) => !now.cards.some((spot) => spot.key === key));
  expect(gone.map(({ key }) => now.exits?.[key] !== undefined)).toEqual([true, true]);
  expect(cardsIn(rules.view(dumped, 0), 'seat-1')).toEqual(Array(7).fill(null));
  expect(cardsIn(rules.view(after(rules, dumped, 'bet', 'fold'), 0), 'seat-1')).toEqual([]);
  expect(cardsIn(rules.view(after(rules, dumped, 'bet', 'call'), 0), 'seat-1')).toEqual(
    describeHand(dumped.hands[1]).cards,
  );
});

test('a seat’s note says all that the seat shows', () => {
  const state = after(
    rules,
    rules.start({ deal: 1232, options: { seats: 2 } }),
    'check',
    'check',
    'keep',
    'dump:1m,5m',
    'bet',
    'raise',
  );
  const notes = Object.fromEntries(lay(rules.view(state, 0)).places.map(({ id, note }) => [id, note]));
  expect(notes).toMatchObject({
    'seat-0': '118 bits, drew 0, bet 8, 8 bits in front',
    'seat-1': '110 bits, dealer, drew 2, raise to 16, 16 bits in front',
    pot: '4 bits, 28 with bets, Hand 1 of 16',
    can: 'dump up to 7 cards',
  });
});

test('the lesson goes as its words say', () => {
  const labelOf = (hand: Parameters<typeof describeHand>[0]) => {
    const { name, detail } = describeHand(hand);
    return `${capitalised(name)}: ${detail}`;
  };
  const states = lessonStates(rules, lesson);
  const end = states.at(-1)!;
  expect(labelOf(states[0].hands[0])).toBe('Binary: two 9s');
  expect(end.hands.map(labelOf)).toEqual(['Double binary: two Fs, two 9s', 'Trip: three Ds']);
  expect(factsOf(rules.view(end, 0), NAMES)).toMatchObject([
    { won: 28, paid: 28 },
    { won: 0, drew: 'drew 4' },
  ]);
});
