import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CAST, type Character } from '../engine/cast';
import { type GameSpec, isPatience } from '../engine/spec';
import { counted } from '../engine/words';
import { type GameId, GAMES, specOf } from '../games/catalog';
import { unsaved, writesDone } from '../device/unsaved';
import { nextRival } from '../history/ladder';
import { beatenRivals, currentSummaries, displacedSummaries } from '../storage/games';
import { noteOnScreen } from '../storage/last-screen';
import type { Summary } from '../storage/summary';
import { changeSettings, settings } from '../storage/settings';
import { CardPicture } from '../table/card-picture';
import { Portrait } from '../table/portrait';
import { duration } from '../ui/format';
import { Icon, type IconName } from '../ui/icon';
import { navigate } from '../ui/navigation';
import { Sheet } from '../ui/sheet';
import { useLoaded } from '../ui/use-loaded';
import './home.css';
import { InstallButton } from './install';
import { Logo } from './logo';
import { offline } from './offline';
import { useTitle } from './page';
import { PasteLink } from './paste-link';
import { TodayCard } from './today-card';

const OFFLINE_WORDS = {
  preparing: 'Saving for offline…',
  ready: 'Ready offline',
  insecure: 'Offline play and installing need HTTPS',
  unavailable: 'This copy needs a connection',
} as const;

const PAGES: readonly [IconName, string, string][] = [
  ['hint', 'puzzles', 'Puzzles'],
  ['history', 'history', 'History'],
  ['chart', 'statistics', 'Statistics'],
  ['cards', 'deck', 'The deck'],
  ['words', 'glossary', 'Glossary'],
  ['settings', 'settings', 'Settings'],
  ['info', 'about', 'About'],
];

function playersOf({ seats, options }: GameSpec): string {
  const counts = options.find(({ name }) => name === 'seats')?.choices.map(({ value }) => Number(value));
  return counts ? `${Math.min(...counts)}–${Math.max(...counts)} players` : counted(seats, 'player');
}

const progressOf = ({ deal, seat, cursor, elapsed }: Pick<Summary, 'deal' | 'seat' | 'cursor' | 'elapsed'>): string =>
  `${seat === undefined ? `Deal ${deal}` : 'Between phones'}\n${counted(cursor, 'move')} · ${duration(elapsed)}`;

/** Its height is kept while the rival is looked up, so that nothing moves under a finger. */
function NextRival({ spec }: { spec: GameSpec<GameId> }): JSX.Element {
  const { value: rival } = useLoaded<Character>(
    () =>
      writesDone()
        .then(() => beatenRivals(spec.id))
        .then(nextRival),
    [],
  );
  return (
    <a class="next-rival" href={`#/${spec.id}/rivals`}>
      {rival && <Portrait of={rival} />}
      <span>
        <small>Next rival</small> {rival && CAST[rival].title}
        <span class="unseen"> in {spec.name}</span>
      </span>
    </a>
  );
}

interface TileProps {
  readonly spec: GameSpec<GameId>;
  readonly current?: Summary;
  /** The game that a link took the place of. The tile goes on offering it. */
  readonly displaced?: Summary;
  readonly onFirstVisit: () => void;
}

function Tile({ spec, current, displaced, onFirstVisit }: TileProps): JSX.Element {
  const held = unsaved.value.findLast(({ now }) => now.spec.id === spec.id && !now.isOver)?.record;
  const inPlay = held ?? displaced ?? (current?.status === 'playing' ? current : undefined);
  const onClick = (event: Event): void => {
    const isNew = !inPlay && !current && !settings.value.lessonsOffered.includes(spec.id);
    if (!isNew && !displaced) return;
    event.preventDefault();
    event.stopPropagation();
    if (inPlay) return navigate(`#/${spec.id}`, { game: inPlay.id });
    void changeSettings({ lessonsOffered: [...settings.value.lessonsOffered, spec.id] });
    onFirstVisit();
  };
  return (
    <li>
      <a class="tile" href={`#/${spec.id}${current && !inPlay ? '/new' : ''}`} onClick={onClick}>
        <span class="emblem" aria-hidden="true">
          {spec.emblem.map((card) => (
            <CardPicture card={card} />
          ))}
        </span>
        <span class="tile-words">
          <h2>{spec.name}</h2>
          <span class="soft">{inPlay ? progressOf(inPlay) : spec.tagline}</span>
          {inPlay ? (
            <span class="resume">
              <Icon name="play" />
              Resume
            </span>
          ) : (
            <span class="players">{playersOf(spec)}</span>
          )}
        </span>
      </a>
      {!isPatience(spec) && <NextRival spec={spec} />}
    </li>
  );
}

/** An unfinished game from a link or of the day, whose tile offers another. */
const Guest = ({ summary }: { summary: Summary }): JSX.Element => (
  <a class="tile guest" href={`#/${summary.game}`}>
    <span class="tile-words">
      <strong>
        {specOf(summary.game).name}, {summary.daily ? 'deal of the day' : 'from a link'}
      </strong>
      <span class="soft">{progressOf(summary)}</span>
    </span>
    <span class="resume">
      <Icon name="play" />
      Go on
    </span>
  </a>
);

/** The unfinished game that was played last, and the way to a table with other people. */
function Shortcuts({ summaries }: { summaries: readonly Summary[] }): JSX.Element {
  const [latest] = summaries.filter(({ status }) => status === 'playing').sort((a, b) => b.updatedAt - a.updatedAt);
  return (
    <div class="shortcuts">
      {latest && (
        <button class="button primary" onClick={() => navigate(`#/${latest.game}`)}>
          Continue {specOf(latest.game).name}
        </button>
      )}
      <button class="button" onClick={() => navigate('#/together')}>
        <Icon name="person" />
        Play with people
      </button>
    </div>
  );
}

function LessonOffer({ spec, onClose }: { spec: GameSpec; onClose: () => void }): JSX.Element {
  return (
    <Sheet title="New to this game?" onClose={onClose}>
      <p>Learn {spec.name} by playing, in a minute or two. The lesson is always in the game’s menu.</p>
      <div class="row">
        <button class="button" onClick={() => navigate(`#/${spec.id}`)}>
          Just play
        </button>
        <button class="button primary" onClick={() => navigate(`#/${spec.id}/lesson`)}>
          Take the lesson
        </button>
      </div>
    </Sheet>
  );
}

export function Home(): JSX.Element {
  const [newTo, setNewTo] = useState<GameSpec | undefined>(undefined);
  const { value, error } = useLoaded(
    () => writesDone().then(() => Promise.all([currentSummaries(), displacedSummaries()])),
    [],
  );
  const [summaries, displaced] = value ?? [[], []];
  const guests = summaries.filter(
    ({ game, status }) => status === 'playing' && displaced.some((other) => other.game === game),
  );
  const isRead = Boolean(value ?? error);
  useTitle('');
  useLayoutEffect(() => void noteOnScreen(null), []);
  return (
    <>
      <header class="home-head on-felt">
        <div>
          <h1>
            <Logo />
          </h1>
          <p class="offline" role="status">
            {offline.value === 'ready' && <Icon name="check" />}
            {OFFLINE_WORDS[offline.value]}
          </p>
        </div>
        <InstallButton />
      </header>
      <main class={`home ${isRead ? '' : 'unread'}`}>
        <Shortcuts summaries={summaries} />
        <TodayCard isHomeRead={isRead} />
        <ul class="tiles list">
          {GAMES.map((spec) => (
            <Tile
              spec={spec}
              current={summaries.find(({ game }) => game === spec.id)}
              displaced={displaced.find(({ game }) => game === spec.id)}
              onFirstVisit={() => setNewTo(spec)}
            />
          ))}
        </ul>
        {guests.map((summary) => (
          <Guest summary={summary} />
        ))}
        <nav class="home-links" aria-label="More">
          {PAGES.map(([icon, page, label]) => (
            <a href={`#/${page}`}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
          <PasteLink />
        </nav>
      </main>
      {newTo && <LessonOffer spec={newTo} onClose={() => setNewTo(undefined)} />}
    </>
  );
}
