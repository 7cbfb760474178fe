import type { JSX } from 'preact';
import { type GameSpec, isPatience } from '../../engine/spec';
import { GAMES } from '../../games/catalog';
import { byWeek, type Tally, tally } from '../../history/statistics';
import type { Summary } from '../../storage/summary';
import { counted, grouped } from '../../engine/words';
import { duration } from '../../ui/format';
import { useKept } from '../../ui/use-kept';
import { Page } from '../page';
import { Accuracy } from './accuracy';
import { ALL, GameFilter } from './filter';
import { NothingYet } from './nothing-yet';

const WEEKS = 12;

type Line = readonly [label: string, show: (tally: Tally) => string];

const shown = (value: number | undefined, format = grouped): string => (value === undefined ? '–' : format(value));

const DRAWS: Line = ['Draws', ({ draws }) => shown(draws)];
const COMMON: readonly Line[] = [
  ['Games', ({ games }) => shown(games)],
  ['Wins', ({ wins }) => shown(wins)],
  DRAWS,
  ['Win rate', ({ games, wins }) => (games > 0 ? `${Math.round((100 * wins) / games)}%` : '–')],
  ['Streak', ({ streak }) => shown(streak)],
  ['Best streak', ({ longestStreak }) => shown(longestStreak)],
];

/** Scores of games of different lengths are not compared. */
function bestScoreLines({ scoreUnit }: GameSpec, tallies: readonly Tally[]): Line[] {
  const lengths = [...new Set(tallies.flatMap(({ bestShortScores }) => [...(bestShortScores?.keys() ?? [])]))].sort();
  return [
    ...lengths.map((hands): Line => [
      `Most ${scoreUnit}s in ${counted(hands, 'hand')}`,
      ({ bestShortScores }) => shown(bestShortScores?.get(hands)),
    ]),
    [`Most ${scoreUnit}s${lengths.length > 0 ? ' in a rubber' : ''}`, ({ bestScore }) => shown(bestScore)],
  ];
}

function linesOf(spec: GameSpec | undefined, tallies: readonly Tally[]): readonly Line[] {
  if (!spec) return COMMON;
  const bests: Line[] = isPatience(spec)
    ? [
        ['Best time', ({ bestTime }) => shown(bestTime, duration)],
        ['Fewest moves', ({ fewestMoves }) => shown(fewestMoves)],
      ]
    : bestScoreLines(spec, tallies);
  return [
    ...COMMON.filter((line) => line !== DRAWS || !isPatience(spec)),
    ...bests,
    ...spec.figures.map(({ name, label }): Line => [label, ({ figures }) => shown(figures[name] ?? 0)]),
  ];
}

function Figures({ spec, games }: { spec?: GameSpec; games: readonly Summary[] }): JSX.Element {
  const tallies = [false, true].map((assisted) => tally(games.filter((summary) => summary.assisted === assisted)));
  return (
    <section class="panel stack">
      <h2>{spec?.name ?? 'All games'}</h2>
      <div class="wide" tabIndex={0}>
        <table class="figures">
          <thead>
            <tr>
              <td />
              <th>Unassisted</th>
              <th>Assisted</th>
            </tr>
          </thead>
          <tbody>
            {linesOf(spec, tallies).map(([label, show]) => (
              <tr>
                <th scope="row">{label}</th>
                {tallies.map((each) => (
                  <td>{show(each)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Chart({ games }: { games: readonly Summary[] }): JSX.Element {
  const weeks = byWeek(games, WEEKS, Date.now()).map((week) => ({ ...week, all: week.won + week.drawn + week.lost }));
  const most = Math.max(1, ...weeks.map(({ all }) => all));
  const spoken = weeks.map(({ won, all }) => `${won} of ${all}`).join(', ');
  return (
    <section class="panel stack">
      <h2>The last {WEEKS} weeks</h2>
      <div class="chart" role="img" aria-label={`Games won, week by week: ${spoken}`}>
        {weeks.map(({ won, drawn, lost, all }) => (
          <div>
            {all > 0 && <small>{all}</small>}
            {lost > 0 && <i class="lost" style={{ height: `${(80 * lost) / most}%` }} />}
            {drawn > 0 && <i class="drawn" style={{ height: `${(80 * drawn) / most}%` }} />}
            {won > 0 && <i class="won" style={{ height: `${(80 * won) / most}%` }} />}
          </div>
        ))}
      </div>
      <p class="legend small soft">
        <i class="won" /> won <i class="drawn" /> drawn <i class="lost" /> lost <span>this week</span>
      </p>
    </section>
  );
}

/** An unfinished game adds only to a game's own figures, such as contracts made. */
const counts = ({ people, status, figures }: Summary): boolean =>
  people > 0 && (status !== 'playing' || Object.values(figures).some((figure) => figure !== 0));

export function StatisticsPage({ games }: { games: readonly Summary[] }): JSX.Element {
  const [game, setGame] = useKept('game', ALL);
  if (!games.some(counts))
    return (
      <Page title="Statistics">
        <NothingYet>Finish a game, and your wins, streaks and best times start here.</NothingYet>
      </Page>
    );
  const chosen = games.filter((summary) => counts(summary) && (game === ALL || summary.game === game));
  const played = GAMES.filter(({ id }) => id === game || chosen.some((summary) => summary.game === id));
  return (
    <Page title="Statistics">
      <GameFilter value={game} onChange={setGame} />
      <Chart games={chosen} />
      <Accuracy games={games} filter={game} />
      {game === ALL && played.length !== 1 && <Figures games={chosen} />}
      {played.map((spec) => (
        <Figures spec={spec} games={chosen.filter((summary) => summary.game === spec.id)} />
      ))}
      <p class="soft small">
        Wins and streaks count finished games; a game’s own figures, such as books, count every game. A game given up,
        or left at a dead end, is lost, and one that every seat wins is drawn. With several people at one phone, the
        result is that of the first. A game is assisted if it had a hint or the coach, a move taken back against bots,
        or cards that you had seen before. “Fewest moves” takes in every card moved and every draw; par and “Your best”
        count a run as one move and a draw as none.
      </p>
    </Page>
  );
}
