import { expect, test } from 'vitest';
import { assess } from '../../../src/engine/judge';
import { pick, seededRandom } from '../../../src/engine/random';
import { kindOf } from '../../../src/games/go-access/books';
import { ANY_CRITTER, countByKind, indexOfKind, recall } from '../../../src/games/go-access/bot/memory';
import { judge } from '../../../src/games/go-access/judge/judge';
import { lacks, QuickTable, ROW } from '../../../src/games/go-access/judge/quick-table';
import { Worlds } from '../../../src/games/go-access/judge/worlds';
import { legalAsks, rules } from '../../../src/games/go-access/rules';
import { askMove, type State } from '../../../src/games/go-access/state';
import { after, randomPlay } from '../../support/play';
import { stacked } from './position';

const SETUPS = [2, 3, 4, 6].flatMap((seats) => ['out', 'books'].map((win) => ({ seats, win })));
const rowOf = (table: QuickTable, seat: number) => [...table.held.subarray(seat * ROW, (seat + 1) * ROW)];

function quickTableOf(state: State) {
  const view = rules.view(state, state.toAct!);
  const table = new QuickTable(view, recall(view));
  state.hands.forEach((hand, seat) => countByKind(hand).forEach((count, kind) => table.add(seat, kind, count)));
  table.draw = state.draw.map((card) => indexOfKind(kindOf(card))).reverse();
  return table;
}

test.each(SETUPS)('the quick table plays as the rules do, with $seats seats for $win', (options) => {
  const random = seededRandom(options.seats);
  for (let deal = 1; deal <= 5; deal++) {
    let state = rules.start({ deal, options });
    const table = quickTableOf(state);
    while (state.toAct !== null) {
      expect(table.toAct).toBe(state.toAct);
      const { target, kind } = pick(legalAsks(rules.view(state, state.toAct)), random);
      state = after(rules, state, askMove(target, kind));
      table.ask(target, indexOfKind(kind));
      expect(state.hands.map((_, seat) => rowOf(table, seat))).toEqual(state.hands.map(countByKind));
    }
    expect(table.winners).toBe(state.winners!.reduce((mask, seat) => mask | (1 << seat), 0));
  }
});

test.each(SETUPS)('a sampled world agrees with all that was seen, with $seats seats for $win', (options) => {
  const random = seededRandom(options.seats);
  const { states } = randomPlay(rules, rules.start({ deal: 9, options }), random, 120);
  for (const state of states.filter(({ toAct }, index) => toAct !== null && index % 6 === 0)) {
    const view = rules.view(state, state.toAct!);
    const memory = recall(view);
    const worlds = new Worlds(view, memory, random);
    for (let sample = 0; sample < 5; sample++) {
      const world = worlds.next();
      expect([...world.sizes.subarray(0, options.seats)]).toEqual(view.handSizes);
      expect(rowOf(world, view.seat)).toEqual(countByKind(view.hand));
      const faults = memory.dossiers.flatMap((dossier, seat) =>
        rowOf(world, seat).filter(
          (count, kind) =>
            count < dossier.shown[kind] ||
            count > dossier.shown[kind] + dossier.countPossible(kind) ||
            lacks(world.held, seat * ROW, kind) === 0,
        ),
      );
      expect(faults).toEqual([]);
      expect(memory.dossiers.filter((one, seat) => one.hasCritter && !(world.heldKinds[seat] & ANY_CRITTER))).toEqual(
        [],
      );
    }
  }
});

test('an ask that is sure to win is worth 1, and passing it up is a mistake', () => {
  const hands = ['1c 1m 1t 1r 2c 2m key punch', '2r 4c 5c 6c 7c 8c 9c Ac', '3m 3t 4m 5m 6m 7m 8m 9m'];
  // The first seat draws a third 2, and the second shows that it has the last.
  const state = after(rules, stacked(hands, 'out', '2t Bc Cc'), 'ask:2:2', 'ask:2:2', 'ask:1:3');
  const view = rules.view(state, 0);
  const weighing = judge.weigh(view, { seed: 1, include: ['ask:2:2'] });
  expect(assess(weighing, 'ask:1:2', judge.matters(view))).toMatchObject({ played: { value: 1, error: 0 }, gap: 0 });
  expect(assess(weighing, 'ask:2:2', judge.matters(view))).toMatchObject({
    best: { move: 'ask:1:2' },
    isMistake: true,
  });
});

test('taking the last card of a rival who has a book is a mistake', () => {
  const hands = ['2c 3c 4c 5c 6c 7c 8c 9c', '1c 1m 1t 1r key punch 2m hacker', '3m 3t 4m 5m 6m 7m 8m 9m'];
  const state = after(rules, stacked(hands, 'out', 'Ac hacker Cc'), 'ask:1:3', 'ask:2:2', 'ask:1:4');
  const view = rules.view(state, 0);
  const { played, isMistake } = assess(judge.weigh(view, { seed: 1 }), 'ask:1:2', judge.matters(view))!;
  expect([played.value, isMistake]).toEqual([expect.closeTo(0, 1), true]);
});

test('an explanation holds no book against itself, and says that a hopeless ask must fail', () => {
  const random = seededRandom(1);
  const names = ['Ada', 'Bo'].map((text) => ({ text, isYou: false }));
  const { states } = randomPlay(rules, rules.start({ deal: 4, options: { seats: 2, win: 'books' } }), random, 120);
  const sentences = states.slice(0, -1).flatMap((state) => {
    const view = rules.view(state, state.toAct!);
    const asks = rules.moves(view);
    return asks.slice(1).map((better, at) => judge.explain(view, { played: asks[at], better, seed: 1, names }));
  });
  expect(sentences.filter((sentence) => /works never|your (.+) can wait better than your \1\./.test(sentence))).toEqual(
    [],
  );
});
