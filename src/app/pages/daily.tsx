import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { checkOptions, type GameSpec } from '../../engine/spec';
import { type GameId, GAMES, specOf } from '../../games/catalog';
import { bestTry, dailyDeal } from '../../history/daily';
import { dailyPuzzleGame, dailyPuzzleLink } from '../../history/daily-puzzle';
import { type Dailies, daysKept } from '../../history/streak';
import type { Summary } from '../../storage/summary';
import { CardPicture } from '../../table/card-picture';
import { Item } from '../../ui/controls';
import { dayInWords } from '../../ui/dates';
import { Icon } from '../../ui/icon';
import { useKept } from '../../ui/use-kept';
import { openDeal, show } from '../opening';
import { Page } from '../page';
import { useToday } from '../use-today';
import { Calendar, type Mark } from './calendar';
import { GameSheet, resultInWords } from './game-sheet';
import { StreakPanel } from './streak-panel';

async function play(spec: GameSpec<GameId>, date: string): Promise<void> {
  const link = { game: spec.id, deal: await dailyDeal(spec.id, date), options: checkOptions(spec) };
  show(await openDeal(link, date));
}

const Heading = ({
  name,
  chip,
  children,
}: {
  name: string;
  chip: string;
  children: ComponentChildren;
}): JSX.Element => (
  <span class="played-head">
    <strong>{name}</strong> <span class={`chip ${chip}`}>{children}</span>
  </span>
);

function PuzzleRow({ date, puzzles }: { date: string; puzzles: Dailies['puzzles'] }): JSX.Element {
  const done = puzzles.get(date);
  const [chip, word] = !done ? ['open', 'Solve'] : done.solved ? ['won', 'Solved'] : ['lost', 'Done'];
  return (
    <a class="item played" href={dailyPuzzleLink(date)}>
      <Icon name="hint" />
      <Heading name={`${specOf(dailyPuzzleGame(date)).name} puzzle`} chip={chip}>
        {word}
      </Heading>
    </a>
  );
}

export function DailyPage({ games, puzzles }: { games: readonly Summary[]; puzzles: Dailies['puzzles'] }): JSX.Element {
  const today = useToday();
  // Null follows today, over midnight too.
  const [earlier, setEarlier] = useKept<string | null>('date', null);
  const date = earlier !== null && earlier < today ? earlier : today;
  const [shown, setShown] = useState<{ summary: Summary; date: string } | undefined>(undefined);
  const tries = useMemo(() => games.filter(({ daily }) => daily !== undefined), [games]);
  const kept = daysKept({ tries, puzzles });
  const tryOf = (day: string, game?: GameId): Summary | undefined =>
    bestTry(tries.filter((summary) => summary.daily === day && (game ?? summary.game) === summary.game));
  const markOf = (day: string): Mark => {
    const [best, puzzle] = [tryOf(day), puzzles.get(day)];
    return best?.status === 'won' || puzzle?.solved ? 'won' : (best ?? puzzle) && 'played';
  };
  const onChoose = (day: string): void => {
    setEarlier(day === today ? null : day);
    scrollTo(0, 0);
  };
  return (
    <Page title="Today">
      <StreakPanel {...{ kept, today, onChoose }} />
      <section class="panel stack">
        <h2 aria-live="polite">{dayInWords(date)}</h2>
        <ul class="list dailies">
          <li>
            <PuzzleRow {...{ date, puzzles }} />
          </li>
          {GAMES.map((spec) => {
            const best = tryOf(date, spec.id);
            const finished = best?.status === 'playing' ? undefined : best;
            return (
              <li>
                <button
                  class="item played"
                  onClick={() => (finished ? setShown({ summary: finished, date }) : play(spec, date))}
                >
                  <i aria-hidden="true">
                    <CardPicture card={spec.emblem[0]} />
                  </i>
                  <Heading name={spec.name} chip={finished?.status ?? 'open'}>
                    {finished ? resultInWords(finished) : best ? 'Resume' : 'Play'}
                  </Heading>
                </button>
              </li>
            );
          })}
        </ul>
        <p class="soft small">
          Everyone gets the same cards on this date, and both patience deals can be won. They count for the streak until
          the end of the next day.
        </p>
        <a class="button" href="#/puzzles">
          More puzzles
        </a>
      </section>
      <Calendar {...{ today, kept, markOf, onChoose }} chosen={date} />
      {shown && (
        <GameSheet summary={shown.summary} onClose={() => setShown(undefined)}>
          <Item
            icon="restart"
            detail="It will count as assisted"
            onClick={() => play(specOf(shown.summary.game), shown.date)}
          >
            Play it again
          </Item>
        </GameSheet>
      )}
    </Page>
  );
}
