import { type Random, randomBelow } from '../../../src/engine/random';
import type { Cards, Holding } from './table';

/** How often an option showed each label and led to each kind of the next stage. */
export type Outcomes = Map<string, Map<number, number>>;

export interface Practice {
  /** The share of dealt hands of each kind. */
  readonly dealt: Float64Array;
  /** By stage, kind and option. */
  readonly outcomes: Outcomes[][][];
}

/** What the responder's options lead to, which does not depend on the bot. */
export function practise({ stages, practice: { tables, hands }, table }: Cards, random: Random): Practice {
  const dealt = new Float64Array(stages[0].kinds);
  const outcomes = stages.map(({ kinds, options }) =>
    Array.from({ length: kinds }, () => Array.from({ length: options }, (): Outcomes => new Map())),
  );

  function tryOptions(holding: Holding, stage: number) {
    for (let option = 0; option < stages[stage].options; option++) {
      const change = holding.change!(option);
      if (!change) continue;
      const byLabel = outcomes[stage][holding.kind][option];
      let counts = byLabel.get(change.shown.label);
      if (!counts) byLabel.set(change.shown.label, (counts = new Map()));
      counts.set(change.next.kind, (counts.get(change.next.kind) ?? 0) + 1);
      tryOptions(change.next, stage + 1);
    }
  }

  for (let count = 0; count < tables; count++) {
    const { dealHolding } = table(1 + randomBelow(random, 2 ** 32 - 1), 0);
    for (let hand = 0; hand < hands; hand++) {
      const holding = dealHolding(random);
      dealt[holding.kind] += 1 / (tables * hands);
      tryOptions(holding, 0);
    }
  }
  return { dealt, outcomes };
}
