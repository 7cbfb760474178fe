import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sum } from '../../../src/engine/sum';
import { LEVELS } from '../../../src/engine/brain';
import { seededRandom } from '../../../src/engine/random';
import { brain as hexBrain } from '../../../src/games/hexadecimal/bot/brain';
import { rules as hexRules } from '../../../src/games/hexadecimal/rules';
import { brain as ioBrain } from '../../../src/games/input-output/bot/brain';
import { rules as ioRules } from '../../../src/games/input-output/rules';
import { randomPlay } from '../../support/play';
import { audit as hexAudit } from '../hexadecimal/audit';
import { audit as ioAudit } from '../input-output/audit';
import { NAMES, payoutOf } from './support';

const GAMES = [
  { name: 'I/O', rules: ioRules, brain: ioBrain, audit: ioAudit, most: 6, own: {} },
  { name: 'single', rules: hexRules, brain: hexBrain, audit: hexAudit, most: 5, own: { saves: 'single' } },
  { name: 'combine', rules: hexRules, brain: hexBrain, audit: hexAudit, most: 5, own: { saves: 'combine' } },
];

describe.each(GAMES)('in random matches of $name', ({ rules, brain, audit, most, own }) => {
  const matches = fc
    .record({
      deal: fc.integer({ min: 1, max: 2 ** 32 - 1 }),
      seats: fc.integer({ min: 2, max: most }),
      bits: fc.constantFrom(32, 32, 128),
    })
    .map(({ deal, ...options }) => ({ deal, options: { ...options, ...own, hands: 8 } }));

  const inEveryState = (numRuns: number, check: (state, index: number) => void) =>
    fc.assert(
      fc.property(matches, (setup) => {
        const { states } = randomPlay(rules, rules.start(setup), seededRandom(setup.deal), 2000);
        expect(rules.winners(states.at(-1))).toBeDefined();
        states.forEach(check);
      }),
      { numRuns, seed: 1 },
    );

  it('bits are never made or lost, and no stack is negative or a fraction', () => {
    inEveryState(25, (state) => {
      const stacks = rules.scores(state);
      expect(sum(stacks) + rules.view(state, 0).pot).toBe(stacks.length * state.startingBits);
      expect(stacks.every((stack) => Number.isInteger(stack) && stack >= 0)).toBe(true);
    });
  });

  it('no card is made or lost, no view shows an unseen one, and every move is told in sentences', () => {
    inEveryState(4, (state, index) => {
      const seat = index % state.players.length;
      const view = rules.view(state, seat);
      expect(audit.cards(state).toSorted()).toEqual(audit.deck.toSorted());
      expect(rules.view(audit.shuffleUnseen(state, seat, seededRandom(index)), seat)).toEqual(view);
      expect(rules.narrate(view, NAMES).join('\n')).toMatch(/^([A-Z](?!.*(undefined|null|NaN)).*\.(\n|$))+$/);
    });
  });

  it('every level advises a legal move with a reason, the same for the same seed, and none out of turn', () => {
    inEveryState(2, (state, seed) => {
      if (state.toAct === null || seed % 4 > 0) return;
      const view = rules.view(state, state.toAct);
      const how = { level: LEVELS[seed % 3], seed };
      const advice = brain.advise(view, how);
      expect(rules.moves(view)).toContain(advice.move);
      expect(advice.why).toMatch(/^(?!.*(undefined|NaN)).+\.$/);
      expect(brain.advise(view, how)).toEqual(advice);
      expect(brain.advise(rules.view(state, state.toAct === 0 ? 1 : 0), how).move).toBeUndefined();
    });
  });
});

it('a showdown pays out all that was put in, and to no seat more than it could match', () => {
  const seat = fc.record({ put: fc.integer({ min: 1, max: 60 }), folded: fc.boolean(), strength: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(seat, { minLength: 2, maxLength: 6 }), (seats) => {
      const put = seats.map((player) => player.put);
      // Only a seat that owes can fold, so never the one that has put in most.
      const folded = seats.map((player) => player.folded && player.put < Math.max(...put));
      const payout = payoutOf({ put, folded, strength: seats.map(({ strength }) => strength) });
      expect(sum(payout)).toBe(sum(put));
      for (const [index, bits] of payout.entries())
        expect(bits).toBeLessThanOrEqual(folded[index] ? 0 : sum(put.map((other) => Math.min(other, put[index]))));
    }),
    { numRuns: 500, seed: 1 },
  );
});
