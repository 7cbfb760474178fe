import type { JSX } from 'preact';
import type { Unit } from '../../engine/judge';
import { rangeOf, type Station, type TurningPoint } from '../../review/course';
import { amount } from './words';

/** Two marks that are nearer than this, as shares of the chart's width and height, would lie under one finger. */
const APART = { x: 0.12, y: 0.26 };

/** A turning point, as the chart and the list both tell it. */
export interface Told extends TurningPoint {
  readonly label: string;
  readonly occasion: string;
  readonly text: string;
  readonly open: (button: HTMLElement) => void;
}

interface Props {
  readonly stations: readonly Station[];
  readonly points: readonly Told[];
  readonly unit: Unit;
  /** The marks wait for this, since the scale may change until then. */
  readonly isWhole: boolean;
}

/** How the player stood through the game. The list of turning points says the same in words. */
export function Chart({ stations, points, unit, isWhole }: Props): JSX.Element {
  const [low, high] = rangeOf(stations, unit === 'chance');
  const depth = (value: number): number => (high > low ? (high - value) / (high - low) : 0.5);
  const spot = (along: number, value: number): string =>
    `${(100 * along).toFixed(2)} ${(100 * depth(value)).toFixed(2)}`;
  const trace = stations.map(({ along, before, after }) => `${spot(along, before)} ${spot(along, after)}`).join(' ');
  const [first, last] = [stations.at(0), stations.at(-1)];
  const level = unit === 'chance' ? 0.5 : 0;

  const marks: { point: Told; x: number; y: number }[] = [];
  const byWeight = (a: Told, b: Told): number =>
    Number(b.by === 'play') - Number(a.by === 'play') || Math.abs(b.change) - Math.abs(a.change);
  for (const point of isWhole ? points.toSorted(byWeight) : []) {
    const { along: x, before, after } = point.station;
    const y = depth(point.by === 'play' ? after : before);
    if (marks.every((mark) => Math.abs(mark.x - x) > APART.x || Math.abs(mark.y - y) > APART.y))
      marks.push({ point, x, y });
  }

  const told = first && last && `From ${amount(first.before, unit)} to ${amount(last.after, unit)}`;
  return (
    <div class="course on-felt">
      <span aria-hidden="true">{first && amount(high, unit, unit !== 'chance')}</span>
      <div class="course-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={told ?? 'Nothing is judged yet'}>
          <path class="course-level" d={`M${spot(0, level)} ${spot(1, level)}`} />
          {first && last && (
            <>
              <path class="course-area" d={`M${spot(first.along, 0)} ${trace} ${spot(last.along, 0)}`} />
              <path class="course-line" d={`M${trace}`} />
              <path
                class="course-drops"
                d={points
                  .filter(({ by }) => by === 'play')
                  .map(({ station: { along, before, after } }) => `M${spot(along, before)} ${spot(along, after)}`)
                  .join('')}
              />
            </>
          )}
        </svg>
        {marks
          .sort((a, b) => a.x - b.x)
          .map(({ point, x, y }) => (
            <button
              class="course-mark"
              id={`mark-${point.label}`}
              style={`left:${100 * x}%;top:${100 * y}%`}
              onClick={({ currentTarget }) => point.open(currentTarget)}
            >
              <b class={`badge by-${point.by}`}>{point.label}</b>
              <span class="unseen">{` ${point.occasion}. ${point.text}`}</span>
            </button>
          ))}
      </div>
      <span aria-hidden="true">{first && amount(low, unit)}</span>
    </div>
  );
}
