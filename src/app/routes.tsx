import type { JSX } from 'preact';
import type { Visit } from '../ui/navigation';
import { Home } from './home';
import { parseLink } from './links';
import { Trouble } from './page';
import { lessonPage, playPage, replayPage } from './play/pages';

export async function pageAt({ hash, game }: Visit): Promise<JSX.Element> {
  const route = parseLink(hash);
  switch (route.to) {
    case 'home':
      return <Home />;
    case 'nowhere':
      return <Trouble title="This link does not work" reason={route.reason} />;
    case 'current':
    case 'new':
    case 'deal':
    case 'challenge':
      return playPage(route, game);
    case 'shared':
    case 'replay':
      return replayPage(route);
    case 'compare':
      return (await import('./compare')).comparePage(route.id);
    case 'review':
      return (await import('./review')).reviewPage(route);
    case 'puzzles':
      return (await import('./puzzles')).puzzlesPage(route);
    case 'host':
    case 'join':
      return (await import('./together')).togetherPage(route);
    case 'lesson':
      return lessonPage(route.game);
    default:
      return (await import('./pages')).textPage(route);
  }
}
