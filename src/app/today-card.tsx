import type { JSX } from 'preact';
import { GAMES } from '../games/catalog';
import { dailyPuzzleLink } from '../history/daily-puzzle';
import { daysAfter } from '../history/days';
import { type Dailies, daysKept, loadRecentDailies, streakOf } from '../history/streak';
import { afterPaint } from '../ui/after-paint';
import { Icon } from '../ui/icon';
import { useLoaded } from '../ui/use-loaded';
import './today-card.css';
import { useToday } from './use-today';

const NONE: Dailies = { tries: [], puzzles: new Map() };
const WEEK = [-6, -5, -4, -3, -2, -1, 0];

/** It is lit once today is kept. */
export const Flame = ({ isLit }: { isLit: boolean }): JSX.Element => (
  <span class={`flame ${isLit ? 'lit' : ''}`}>
    <Icon name="flame" />
  </span>
);

/** The last seven days. */
function Week({ kept, today }: { kept: ReadonlySet<string>; today: string }): JSX.Element {
  const dates = WEEK.map((days) => daysAfter(today, days));
  const count = dates.filter((date) => kept.has(date)).length;
  return (
    <span class="week" role="img" aria-label={`${count} of the last 7 days kept`}>
      {dates.map((date) => (
        <i class={kept.has(date) ? 'done' : ''} data-day={'SMTWTFS'[new Date(date).getUTCDay()]} />
      ))}
    </span>
  );
}

/** Its size is the same whatever it says. What is done is read once home is drawn, so that home never waits for it. */
export function TodayCard({ isHomeRead }: { isHomeRead: boolean }): JSX.Element {
  const today = useToday();
  const { value, error } = useLoaded(
    async () => (isHomeRead ? new Promise<void>(afterPaint).then(() => loadRecentDailies(today)) : undefined),
    [today, isHomeRead],
  );
  const dailies = value ?? NONE;
  const kept = daysKept(dailies);
  const { days, isTodayKept } = streakOf(kept, today);
  const finished = dailies.tries.filter(({ daily, status }) => daily === today && status !== 'playing');
  const done = GAMES.map(({ id }) => finished.some(({ game }) => game === id));
  const puzzle = dailies.puzzles.get(today);
  return (
    <section class={`today on-felt ${value || error ? '' : 'unknown'}`}>
      <a class="today-head" href="#/daily">
        <Flame isLit={isTodayKept} />
        <span>
          <h2>Today</h2> <small>{days > 0 ? `${days}-day streak` : 'Start a streak'}</small>
        </span>{' '}
        <Week {...{ kept, today }} />
      </a>
      <a class={`today-task ${puzzle ? '' : 'due'}`} href={puzzle ? '#/puzzles' : dailyPuzzleLink(today)}>
        <strong>Daily puzzle</strong>{' '}
        <small>
          {puzzle && <Icon name="check" />}
          {puzzle ? `${puzzle.solved ? 'Solved' : 'Done'}. More?` : 'One to solve'}
        </small>
      </a>
      <a class="today-task" href="#/daily">
        <strong>Daily deals</strong>{' '}
        <small>
          {done.map((isDone) => (
            <i class={isDone ? 'done' : ''} />
          ))}
          {done.filter(Boolean).length} of {GAMES.length}
          <span class="unseen"> done</span>
        </small>
      </a>
    </section>
  );
}
