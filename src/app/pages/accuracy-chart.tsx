import type { JSX } from 'preact';
import type { Run } from '../../history/accuracy';
import { shortDate } from '../../ui/dates';

export const KINDS = ['unassisted', 'assisted'] as const;

/** Up to 100%, from a round figure below the worst. */
export function AccuracyChart({ runs, label }: { runs: readonly Run[]; label: string }): JSX.Element {
  const worst = Math.min(...runs.flatMap((run) => KINDS.map((kind) => run[kind] ?? 100)));
  const floor = Math.max(0, 20 * Math.ceil(worst / 20) - 20);
  const xOf = (index: number): number => (runs.length > 1 ? (100 * index) / (runs.length - 1) : 50);
  const yOf = (accuracy: number): number => (100 * (100 - accuracy)) / (100 - floor);
  const ends = runs.length > 1 ? [runs[0], runs[runs.length - 1]] : runs;
  return (
    <div class="accuracy-chart" role="img" aria-label={label}>
      <div class="levels">
        {[100, (100 + floor) / 2, floor].map((level) => (
          <span>{level}%</span>
        ))}
      </div>
      <svg>
        {['0', '50%', '100%'].map((y) => (
          <line x2="100%" y1={y} y2={y} />
        ))}
        {KINDS.toReversed().map((kind) => {
          const points = runs.flatMap(({ [kind]: accuracy }, index) =>
            accuracy === undefined ? [] : { x: xOf(index), y: yOf(accuracy) },
          );
          return (
            <g class={kind}>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
              </svg>
              {points.map(({ x, y }) => (
                <circle cx={`${x}%`} cy={`${y}%`} r="3.5" />
              ))}
            </g>
          );
        })}
      </svg>
      <div class="ends">
        {ends.map(({ until }) => (
          <span>{shortDate(until)}</span>
        ))}
      </div>
    </div>
  );
}
