import type { JSX } from 'preact';
import { counted } from '../../engine/words';
import { specOf } from '../../games/catalog';
import { dailyPuzzleGame } from '../../history/daily-puzzle';
import { daysAfter } from '../../history/days';
import { streakOf } from '../../history/streak';
import { Flame } from '../today-card';

interface Props {
  readonly kept: ReadonlySet<string>;
  readonly today: string;
  readonly onChoose: (date: string) => void;
}

/** The streak, and what would lengthen or mend it. */
export function StreakPanel({ kept, today, onChoose }: Props): JSX.Element {
  const { days, best, isTodayKept } = streakOf(kept, today);
  const yesterday = daysAfter(today, -1);
  const canMend = !kept.has(yesterday) && kept.has(daysAfter(today, -2));
  const tomorrows = specOf(dailyPuzzleGame(daysAfter(today, 1))).name;
  const aim = days > 0 ? `make it ${days + 1}` : 'start one';
  return (
    <section class="panel streak on-felt">
      <Flame isLit={isTodayKept} />
      <p>
        <strong>{days > 0 ? `${counted(days, 'day')} in a row` : 'No streak yet'}</strong>{' '}
        {best > 0 && <small>{days === best ? 'Your best' : `Your best is ${counted(best, 'day')}`}</small>}
      </p>
      <p class="small">
        {isTodayKept
          ? `Today is kept. Tomorrow brings six new deals and a ${tomorrows} puzzle.`
          : `Finish today’s puzzle or any deal, win or lose, to ${aim}.`}
      </p>
      {canMend && (
        <button class="button primary" onClick={() => onChoose(yesterday)}>
          Play yesterday’s, for {streakOf(new Set(kept).add(yesterday), today).days} in a row
        </button>
      )}
    </section>
  );
}
