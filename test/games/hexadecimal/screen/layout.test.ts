import { expect, test } from 'vitest';
import { sum } from '../../../../src/engine/sum';
import { SUITED_DECK } from '../../../../src/cards/hexadec';
import { CAN, HAND } from '../../../../src/games/betting/screen/layout';
import { rules, type View } from '../../../../src/games/hexadecimal/rules';
import { saveMove } from '../../../../src/games/hexadecimal/saves';
import { choiceOf, toggled } from '../../../../src/games/hexadecimal/screen/choice';
import { arrangeHand, factsOf, STREAM } from '../../../../src/games/hexadecimal/screen/layout';
import { lesson } from '../../../../src/games/hexadecimal/screen/lesson';
import { arrangeSurge, surgeFacts } from '../../../../src/games/hexadecimal/screen/surge-layout';
import { legalSaves } from '../../../../src/games/hexadecimal/state';
import { showdownSteps } from '../../../../src/games/hexadecimal/screen/surge-steps';
import { after } from '../../../support/play';
import { faultsOf, lessonStates, STAGES, viewsOf } from '../../betting/screen/support';
import { NAMES as names } from '../../betting/support';

const lay = (view: View, picks: readonly string[] = [], stage = STAGES[0]) =>
  arrangeHand(view, stage, { home: view.seat, names, picks, choice: choiceOf(view, picks), buttons: stage.buttons });
const taught = lessonStates(rules, lesson).map((state) => rules.view(state, 0));

test.each([
  [2, 'single'],
  [3, 'combine'],
  [4, 'single'],
  [5, 'single'],
  [5, 'combine'],
])('every phase and showdown step for %i, saving %s, fits every stage', (seats, saves) => {
  const views = viewsOf(rules, seats, { seats, saves });
  expect(views.some(({ result }) => result?.kind === 'showdown')).toBe(true);
  const shown = views.map((view) => ({ view, steps: showdownSteps(view) }));
  for (const stage of STAGES) {
    const layouts = shown.flatMap(({ view, steps }) =>
      steps.length > 0
        ? steps.map((step) => arrangeSurge(view, stage, { home: view.seat, names, step, buttons: stage.buttons }))
        : [lay(view, view.hand.slice(0, view.dumpLimit), stage)],
    );
    const faults = layouts.flatMap((layout) => faultsOf(layout, stage, seats, [HAND, CAN]));
    expect([...new Set(faults)], JSON.stringify(stage)).toEqual([]);
  }
});

test('a showdown gives its cards the whole row where there is height for that', () => {
  const view = taught.at(-1)!;
  const step = showdownSteps(view).at(-1)!;
  const widthOn = (stage: (typeof STAGES)[number]) =>
    arrangeSurge(view, stage, { home: view.seat, names, step, buttons: true }).cards.find(
      ({ place }) => place === 'seat-0',
    )!.width;
  expect(widthOn(STAGES[1])).toBeGreaterThan(60);
  expect(widthOn({ ...STAGES[0], height: 360 })).toBeLessThan(42);
});

test('a Data Stream of any length shows every value in it, and the card in play', () => {
  const view = taught.at(-1)!;
  const [first] = showdownSteps(view);
  const held = [...view.result!.shown.flat(), ...view.saved.flat().flatMap(({ cards }) => cards)];
  const server = SUITED_DECK.filter((card) => !held.includes(card));
  for (const stage of STAGES)
    for (let length = 6; length <= server.length; length++) {
      const stream = server.slice(0, length);
      const step = { ...first, type: 'card', card: stream[0], stream } as const;
      const layout = arrangeSurge(view, stage, { home: view.seat, names, step, buttons: stage.buttons });
      const shown = layout.cards.filter(({ place, inert }) => place === STREAM && !inert);
      expect(faultsOf(layout, stage, 2, [])).toEqual([]);
      expect(new Set(shown.map(({ card }) => card![0]))).toEqual(new Set(stream.map((card) => card[0])));
      expect(sum(shown.map(({ badge }) => Number(badge?.slice(1) ?? 1)))).toBe(length);
      expect(shown.find(({ tone }) => tone === 'marked')?.card).toBe(stream[0]);
    }
});

test('cards that can be saved come first, marked with their worth and their sum', () => {
  const hand = lay(taught[1]).cards.filter(({ place }) => place === HAND);
  expect(hand.map(({ card, badge }) => `${card}${badge ?? ''}`)).toEqual(['Bm+11', '8m+8', '5t+5', '4m+4', 'Ec', '6m']);
  expect(hand[0]).toMatchObject({ tone: 'marked', note: 'can be saved, worth 11: B − 3 = 8, a byte' });
});

test.each(['single', 'combine'])('taps can reach every legal save, saving %s', (saves) => {
  const views = [1, 2, 3, 4].flatMap((deal) => viewsOf(rules, deal, { seats: 3, saves }));
  const wanted = views.flatMap((view) => legalSaves(view).map((save) => ({ view, save })));
  expect(wanted.some(({ save }) => save.cards.length === 2)).toBe(saves === 'combine');
  for (const { view, save } of wanted) {
    const picks = save.cards.reduce<string[]>((before, card) => toggled(choiceOf(view, before), card), []);
    expect(choiceOf(view, [...picks, save.against]).save).toEqual(save);
    expect(choiceOf(view, picks, saveMove(save)).save).toEqual(save);
  }
});

test('a showdown keeps the bits in the pot, and so its secret, until each award', () => {
  const views = [...Array(20).keys()].flatMap((deal) => viewsOf(rules, deal + 1, { seats: 4, bits: 32 }));
  expect(views.some(({ contests }) => contests.length > 1)).toBe(true);
  for (const view of views.filter(({ result }) => result?.kind === 'showdown')) {
    let unpaid = sum(view.result!.payout);
    for (const step of showdownSteps(view)) {
      if (step.type === 'award') unpaid -= view.result!.pots[step.pot].bits;
      expect(sum(surgeFacts(view, names, step).map(({ stack }) => stack))).toBe(4 * 32 - unpaid);
    }
    expect(unpaid).toBe(0);
  }
});

test('a seat has the game’s word with the plain one beside it', () => {
  const view = rules.view(after(rules, lessonStates(rules, lesson)[3], 'bet', 'raise'), 0);
  expect(factsOf(view, names).map(({ act }) => act)).toEqual(['RISC · bet 4', 'expand · raise to 8']);
});

test('the lesson goes as its words say', () => {
  expect(taught.at(-1)!.contests[0]).toMatchObject([
    {
      survivors: [0],
      disks: [
        { worth: 47, full: true },
        { worth: 61, left: ['Am'] },
      ],
    },
  ]);
});
