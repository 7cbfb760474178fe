import type { Weighed } from '../../../engine/judge';
import { type Random, randomBelow } from '../../../engine/random';
import { aimOf } from '../bot/choice';
import { indexOfKind, recall } from '../bot/memory';
import type { Traits } from '../bot/prospects';
import { WEIGHTS } from '../bot/weights';
import { legalAsks } from '../rules';
import { askMove, type View } from '../state';
import { Playout } from './playout';
import { QuickTable } from './quick-table';
import { type Race, raceInRounds } from './race';
import { Worlds } from './worlds';

/** Between them, the three aims weigh every trait. */
const NO_WEIGHTS = Object.fromEntries(
  Object.values(WEIGHTS)
    .flatMap(Object.keys)
    .map((trait) => [trait, 0]),
);

/** The chance of winning after each legal ask, by playouts. */
export function chances(view: View, random: Random, how: Pick<Race, 'watched' | 'matters' | 'effort'>): Weighed[] {
  const asks = legalAsks(view);
  if (asks.length === 0) return [];
  const kinds = asks.map(({ kind }) => indexOfKind(kind));
  const memory = recall(view);
  const worlds = new Worlds(view, memory, random);
  const table = new QuickTable(view, memory);
  const playout = new Playout(table, view.seat, { ...NO_WEIGHTS, ...WEIGHTS[aimOf(view)] } as Traits);
  return raceInRounds({
    ...how,
    moves: asks.map(({ target, kind }) => askMove(target, kind)),
    nextWorld() {
      const [world, dice] = [worlds.next(), randomBelow(random, 2 ** 31)];
      return (index) => {
        table.copy(world);
        table.ask(asks[index].target, kinds[index]);
        return playout.finish(dice);
      };
    },
  }).map((weighed) => ({ ...weighed, value: Math.max(0, weighed.value) }));
}
