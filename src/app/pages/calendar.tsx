import type { JSX } from 'preact';
import { dateOf } from '../../history/days';
import { dayInWords, monthInWords } from '../../ui/dates';
import { Icon } from '../../ui/icon';
import { useKept } from '../../ui/use-kept';

export type Mark = 'won' | 'played' | undefined;

interface Props {
  readonly today: string;
  readonly chosen: string;
  /** The dates that count for a streak. */
  readonly kept: ReadonlySet<string>;
  readonly markOf: (date: string) => Mark;
  readonly onChoose: (date: string) => void;
}

/** A month, with weeks that start on Monday. */
export function Calendar({ today, chosen, kept, markOf, onChoose }: Props): JSX.Element {
  const [monthsBack, setMonthsBack] = useKept('monthsBack', 0);
  const now = new Date(`${today}T12:00`);
  const dayOf = (day: number, monthsOn = 0): Date =>
    new Date(now.getFullYear(), now.getMonth() - monthsBack + monthsOn, day);
  const dates = Array.from({ length: dayOf(0, 1).getDate() }, (_, index) => dateOf(dayOf(index + 1)));
  return (
    <section class="panel calendar">
      <div class="month">
        <button
          class="icon-button"
          aria-label="Earlier month"
          data-repeats
          onClick={() => setMonthsBack(monthsBack + 1)}
        >
          <Icon name="back" />
        </button>
        <h2 aria-live="polite">{monthInWords(dates[0])}</h2>
        <button
          class="icon-button"
          aria-label="Later month"
          data-repeats
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        >
          <Icon name="forward" />
        </button>
      </div>
      <div class="days">
        {[...'MTWTFSS'].map((letter) => (
          <span class="soft" aria-hidden="true">
            {letter}
          </span>
        ))}
        {dates.map((date, index) => (
          <button
            key={date}
            class={`${markOf(date) ?? ''} ${kept.has(date) ? 'kept' : ''}`}
            style={index === 0 ? { gridColumn: String(dayOf(1).getDay() || 7) } : undefined}
            aria-label={[dayInWords(date), markOf(date), kept.has(date) && 'streak day'].filter(Boolean).join(', ')}
            aria-pressed={date === chosen}
            disabled={date > today}
            onClick={() => onChoose(date)}
          >
            {index + 1}
          </button>
        ))}
      </div>
      <p class="legend small soft">
        <i class="won" /> won <i class="played" /> played <i class="kept" /> streak day
      </p>
    </section>
  );
}
