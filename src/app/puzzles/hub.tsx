import type { JSX } from 'preact';
import { counted } from '../../engine/words';
import { dailyPuzzleGame, dailyPuzzleLink } from '../../history/daily-puzzle';
import { PUZZLE_GAMES } from '../../puzzles/contract';
import { returning } from '../../puzzles/due';
import { FIRST_RATING, gradeOf, type Rated, ratingCourse } from '../../puzzles/rating';
import type { Try } from '../../storage/puzzles';
import type { KeptMistake } from '../../storage/reviews';
import { CardRow } from '../../table/card-picture';
import { Item } from '../../ui/controls';
import { dayInWords } from '../../ui/dates';
import { Page } from '../page';
import { useToday } from '../use-today';
import { KIND_NAMES, signed } from './words';

const CHARTED = 50;
const LISTED = 5;
/** Of the chart, so that a few points look like a few. */
const LEAST_SPAN = 100;

const KINDS = {
  bisley: { cards: ['7H', '8H', '9H'], about: 'Only one move keeps the win' },
  lan: { cards: ['0t', 'Et', '3r'], about: 'Take the tricks, with all hands open' },
};

function Rating({ course }: { course: readonly Rated[] }): JSX.Element {
  const recent = course.slice(-CHARTED);
  const ratings = [course.at(-CHARTED - 1)?.rating ?? FIRST_RATING, ...recent.map(({ rating }) => rating)];
  const [now, high] = [ratings[recent.length], Math.max(...ratings)];
  const span = Math.max(LEAST_SPAN, high - Math.min(...ratings));
  const points = ratings.map(
    (rating, index) => `${(100 * index) / recent.length},${4 + (82 * (high - rating)) / span}`,
  );
  return (
    <section class="panel puzzle-rating">
      <h2>
        Your rating <b>{now}</b>
      </h2>
      {recent.length === 0 ? (
        <p class="soft small">It follows your first try at each puzzle. A hint counts as a miss.</p>
      ) : (
        <>
          <p class="soft small">
            <b class={now < ratings[0] ? 'rating-loss' : 'rating-gain'}>{signed(now - ratings[0])}</b> over{' '}
            {counted(recent.length, 'puzzle')}, with {recent.filter(({ tried }) => tried.solved).length} solved. Your
            best is {course.reduce((best, { rating }) => Math.max(best, rating), FIRST_RATING)}.
          </p>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={`From ${ratings[0]} to ${now}`}>
            <polygon points={`0,100 ${points.join(' ')} 100,100`} />
            <polyline points={points.join(' ')} />
          </svg>
        </>
      )}
    </section>
  );
}

function Mistakes({ kept, tries, today }: Props & { today: string }): JSX.Element {
  const waiting = returning(kept, tries);
  const count = waiting.filter(({ due }) => due <= today).length;
  const later = waiting.length > 0 ? `The next comes back on ${dayInWords(waiting[0].due)}` : undefined;
  return count > 0 ? (
    <Item icon="restart" href="#/puzzles/mistakes" detail={`${counted(count, 'is', 'are')} due`}>
      Your own mistakes
    </Item>
  ) : (
    <Item icon="restart" href="#/history" detail={later ?? 'Review a game, and they come back here after three days'}>
      No mistakes are due
    </Item>
  );
}

interface Props {
  readonly tries: readonly Try[];
  readonly kept: readonly KeptMistake[];
}

export function Hub({ tries, kept }: Props): JSX.Element {
  const today = useToday();
  const course = ratingCourse(tries);
  const todays = tries.filter(({ daily }) => daily === today);
  const done = todays.find(({ endedAt }) => endedAt !== undefined);
  const state = done ? (done.solved ? 'solved' : 'done') : `still to ${todays.length > 0 ? 'finish' : 'do'}`;
  return (
    <Page title="Puzzles">
      <Rating course={course} />
      <div class="puzzle-kinds">
        {PUZZLE_GAMES.map((game) => (
          <a class="on-felt" href={`#/puzzle/${game}`}>
            <span aria-hidden="true">
              <CardRow cards={KINDS[game].cards} />
            </span>
            <strong>{KIND_NAMES[game]}s</strong> <small>{KINDS[game].about}</small>
          </a>
        ))}
      </div>
      <div class="panel puzzle-rows">
        <Item
          icon={done ? 'check' : 'calendar'}
          href={dailyPuzzleLink(today)}
          detail={`A ${KIND_NAMES[dailyPuzzleGame(today)]}, ${state}`}
        >
          Today’s puzzle
        </Item>
        <Mistakes {...{ tries, kept, today }} />
      </div>
      {course.length > 0 && (
        <section class="panel puzzle-rows">
          <h2>Latest</h2>
          {course
            .slice(-LISTED)
            .reverse()
            .map(({ tried: { puzzle, solved, daily, rating = 0 }, change }) => (
              <Item
                icon={solved ? 'check' : 'close'}
                href={`#/puzzle/${puzzle}`}
                detail={`${gradeOf(rating)} · ${solved ? 'solved' : 'missed'} · ${signed(change)}`}
              >
                {daily
                  ? dayInWords(daily)
                  : puzzle.replace(/^(lan|bisley)\//, (_, game: keyof typeof KIND_NAMES) => `${KIND_NAMES[game]} `)}
              </Item>
            ))}
        </section>
      )}
    </Page>
  );
}
