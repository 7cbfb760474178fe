import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, grouped } from '../../engine/words';
import { GAMES } from '../../games/catalog';
import { byEvening, eveningOf, familyGames, MORNING, type Standing, standingsOf, unwon } from '../../history/family';
import type { Summary } from '../../storage/summary';
import { dayInWords } from '../../ui/dates';
import { Icon } from '../../ui/icon';
import { useKept } from '../../ui/use-kept';
import { Page } from '../page';
import { ALL, Filter } from './filter';
import { NothingYet } from './nothing-yet';
import './tally.css';

const SHARED_GAMES = GAMES.filter(({ seats }) => seats > 1);

function Person({ standing, most }: { standing: Standing; most: number }): JSX.Element {
  const { name, place, won, played, byGame } = standing;
  return (
    <li>
      <span class={`rank ${won > 0 && place === 1 ? 'leader' : ''}`}>
        {won > 0 && place === 1 && <Icon name="trophy" />}
        <span class={won > 0 && place === 1 ? 'unseen' : ''}>{place}</span>
      </span>{' '}
      <bdi>{name}</bdi>{' '}
      <span>
        <span class="unseen">won </span>
        <b>{grouped(won)}</b> <small>of {grouped(played)}</small>
      </span>{' '}
      <i style={{ '--share': `${(100 * won) / Math.max(1, most)}%` }} />
      <small class="by-game">
        {SHARED_GAMES.map(({ id, name: game }) => {
          const wins = byGame[id];
          return wins && <span>{`${game} ${grouped(wins.won)} of ${grouped(wins.played)} `}</span>;
        })}
      </small>
    </li>
  );
}

function Standings({ games }: { games: readonly Summary[] }): JSX.Element {
  const standings = useMemo(() => standingsOf(games), [games]);
  const { drawn, byBots } = unwon(games);
  const facts = [
    counted(games.length, 'game'),
    byBots > 0 && `${grouped(byBots)} won by bots`,
    drawn > 0 && `${grouped(drawn)} drawn`,
  ];
  return (
    <>
      <ol class="list family">
        {standings.map((standing) => (
          <Person standing={standing} most={standings[0].won} />
        ))}
      </ol>
      <p class="soft small">{facts.filter(Boolean).join(' · ')}</p>
    </>
  );
}

function Evenings({ games }: { games: readonly Summary[] }): JSX.Element {
  const evenings = useMemo(() => byEvening(games), [games]);
  const dates = [...evenings.keys()];
  const [chosen, setChosen] = useKept('evening', dates[0]);
  const date = evenings.has(chosen) ? chosen : dates[0];
  const now = eveningOf(Date.now());
  const nameOf = (day: string): string =>
    day === now ? 'Today' : `${dayInWords(day)}${day.startsWith(now.slice(0, 4)) ? '' : ` ${day.slice(0, 4)}`}`;
  const choices = dates.map((id) => ({ id, name: nameOf(id) }));
  return (
    <section class="panel stack">
      <div class="panel-head">
        <h2>The evening</h2>
        <Filter label="Evening" value={date} choices={choices} onChange={setChosen} />
      </div>
      <Standings games={evenings.get(date) ?? []} />
    </section>
  );
}

function AllTime({ games }: { games: readonly Summary[] }): JSX.Element {
  const [chosen, setChosen] = useKept('game', ALL);
  const played = SHARED_GAMES.filter(({ id }) => id === chosen || games.some(({ game }) => game === id));
  const choices = [{ id: ALL, name: 'All games' }, ...played];
  return (
    <section class="panel stack">
      <div class="panel-head">
        <h2>All time</h2>
        <Filter label="Game" value={chosen} choices={choices} onChange={setChosen} />
      </div>
      <Standings games={games.filter(({ game }) => chosen === ALL || game === chosen)} />
    </section>
  );
}

export function TallyPage({ history }: { history: readonly Summary[] }): JSX.Element {
  const games = familyGames(history);
  return (
    <Page title="Family tally">
      {games.length === 0 ? (
        <NothingYet href="#/together">
          Finish a game with other people, on one phone or several, and who has won what is kept here.
        </NothingYet>
      ) : (
        <>
          <Evenings games={games} />
          <AllTime games={games} />
          <p class="soft small">
            The tally counts the games in this phone’s history that two or more people played to the end. Partners each
            get the win. An evening takes in its whole day, and runs until {MORNING} in the morning.
          </p>
        </>
      )}
    </Page>
  );
}
