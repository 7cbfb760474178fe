import type { Critic } from '../../../engine/judge';
import { type Effort, race } from '../../../engine/race';
import { randomBelow, seededRandom } from '../../../engine/random';
import { aimOf } from '../bot/choice';
import { indexOfKind, recall } from '../bot/memory';
import type { Traits } from '../bot/prospects';
import { WEIGHTS } from '../bot/weights';
import { legalAsks } from '../rules';
import { askMove, type View } from '../state';
import { explain } from './explain';
import { Playout } from './playout';
import { QuickTable } from './quick-table';
import { Worlds } from './worlds';

/** One game in eight. */
const MATTERS = 0.125;
const EFFORT: Effort = { round: 150, trials: 12_000, trialsInDoubt: 60_000 };

/** Between them, the three aims weigh every trait. */
const NO_WEIGHTS = Object.fromEntries(
  Object.values(WEIGHTS)
    .flatMap(Object.keys)
    .map((trait) => [trait, 0]),
);

export const judge: Critic<View> = {
  weigh(view, { seed, include = [] }) {
    const asks = legalAsks(view);
    if (asks.length === 0) return { unit: 'chance', moves: [] };
    const kinds = asks.map(({ kind }) => indexOfKind(kind));
    const memory = recall(view);
    const random = seededRandom(seed, view.log.length);
    const worlds = new Worlds(view, memory, random);
    const table = new QuickTable(view, memory);
    const playout = new Playout(table, view.seat, { ...NO_WEIGHTS, ...WEIGHTS[aimOf(view)] } as Traits);
    const weighed = race({
      moves: asks.map(({ target, kind }) => askMove(target, kind)),
      watched: include,
      matters: MATTERS,
      effort: EFFORT,
      nextWorld() {
        const [world, dice] = [worlds.next(), randomBelow(random, 2 ** 31)];
        return (index) => {
          table.copy(world);
          table.ask(asks[index].target, kinds[index]);
          return playout.finish(dice);
        };
      },
    });
    return { unit: 'chance', moves: weighed.map((one) => ({ ...one, value: Math.max(0, one.value) })) };
  },
  matters: () => MATTERS,
  outcome: ({ winners, seat }) => (winners?.includes(seat) ? 1 / winners.length : 0),
  explain,
};
