import type { Layout } from './layout';

export const FLIGHT_MS = 260;
const STEP_MS = 110;
const LONGEST_TRAIL_MS = 3000;

const stepTime = (steps: number): number => Math.min(STEP_MS, LONGEST_TRAIL_MS / steps);

/** How long the table takes to show a change that passes through so many positions on its way. */
export const settleTime = (passed: number): number => passed * stepTime(passed + 1) + FLIGHT_MS;

/** By key, how long each card waits, so that cards change places in the order in which the layouts have them do it. */
export function delaysAlong(layouts: readonly Layout[]): Map<string, number> {
  const delays = new Map<string, number>();
  const last = new Map<string, string>();
  const step = stepTime(layouts.length - 1);
  layouts.forEach(({ cards }, index) => {
    for (const { key, place, card } of cards) {
      const state = `${place} ${card}`;
      if (index > 0 && last.get(key) !== state) delays.set(key, (index - 1) * step);
      last.set(key, state);
    }
  });
  return delays;
}
