import type { JSX } from 'preact';
import { type GameId, specOf } from '../../games/catalog';
import { IsOwnReplay } from '../../games/screen/reviewing';
import { type Line, newLine } from '../../host/line';
import { Tutor } from '../../client/tutor';
import { hostOf } from '../../device/hosting';
import { automaticMoves } from '../../host/decisions';
import type { Host } from '../../host/host';
import { requireLine } from '../../device/stored-line';
import { unpacked } from '../game-link';
import type { GameLink, Route } from '../links';
import { openCurrent, openDeal, openNew } from '../opening';
import { seatsFor } from '../players';
import { loadScreen } from '../screens';
import { LessonPage } from './lesson-page';
import { holdLinkedGame } from './linked-game';
import { PlayPage } from './play-page';
import { ReplayPage } from './replay-page';
import { sitAt } from './sitting';

type PlayRoute = Extract<Route, { to: 'deal' | 'challenge' | 'current' | 'new' | 'lesson' }>;

function openHost(route: PlayRoute, id?: string): Promise<Host> {
  if (route.to === 'deal') return openDeal(route);
  if (route.to === 'challenge') return import('../compare').then(({ openChallenge }) => openChallenge(route));
  return route.to === 'new' ? openNew(route.game) : openCurrent(route.game, id, route.options);
}

/** `id` is that of the saved game that this entry of the browser's history last showed. */
export async function playPage(route: PlayRoute, id?: string): Promise<JSX.Element> {
  const [host, screen] = await Promise.all([openHost(route, id), loadScreen(route.game)]);
  const hosted = host.record.seat !== undefined && (await (await import('../together')).hostedPage(host));
  return hosted || <PlayPage {...await sitAt(host, screen)} />;
}

async function sharedLine({ at, seat, seats, order, ...start }: GameLink): Promise<Line> {
  const line = await newLine({
    ...start,
    seats: seats ?? seatsFor(specOf(start.game), start.options, [], seat),
    screen: order && { order },
  });
  return { ...line, record: { ...line.record, cursor: at, automatic: automaticMoves(line) } };
}

async function storedLine(id: string): Promise<Line> {
  const line = await requireLine(id);
  const { record } = line;
  return { ...line, record: { ...record, moves: record.moves.slice(0, record.cursor), cursor: 0, givenUp: false } };
}

export async function replayPage(route: Extract<Route, { to: 'shared' | 'replay' }>): Promise<JSX.Element> {
  const line = await (route.to === 'shared' ? sharedLine(unpacked(route)) : storedLine(route.id));
  const watching = route.to === 'shared' ? { seat: route.seat, by: route.by } : {};
  if (route.to === 'shared') holdLinkedGame(line);
  const sitting = await sitAt(hostOf(line, 'watch'), await loadScreen(line.record.game), watching);
  return (
    <IsOwnReplay.Provider value={true}>
      <ReplayPage {...sitting} />
    </IsOwnReplay.Provider>
  );
}

export async function lessonPage(game: GameId): Promise<JSX.Element> {
  const screen = await loadScreen(game);
  const { deal, options = {}, prelude: moves } = screen.lesson;
  const line = await newLine({ game, deal, options, moves, seats: seatsFor(specOf(game), options) });
  const tutor = new Tutor(screen.lesson.steps);
  return <LessonPage tutor={tutor} {...await sitAt(hostOf(line, 'learn'), screen, { objection: tutor.objection })} />;
}
