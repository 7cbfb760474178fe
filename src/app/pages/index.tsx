import type { JSX } from 'preact';
import { GAMES, specOf } from '../../games/catalog';
import { loadHistory } from '../../history/summaries';
import { puzzleDays } from '../../storage/puzzle-days';
import type { Summary } from '../../storage/summary';
import type { PageName, Route } from '../links';
import { loadScreen } from '../screens';
import { AboutPage } from './about';
import { DailyPage } from './daily';
import { DeckPage } from './deck';
import { GlossaryPage } from './glossary';
import { HistoryPage } from './history';
import './pages.css';
import { RivalsPage } from './rivals';
import { RulesPage } from './rules';
import { SettingsPage } from './settings';
import { StatisticsPage } from './statistics';
import { TallyPage } from './tally';
import { TogetherPage } from './together';

/** For a page that is of use without storage too. */
const gamesIfAny = async (): Promise<readonly Summary[]> => (await loadHistory().catch(() => undefined))?.games ?? [];

const PAGES: Readonly<Record<PageName, () => JSX.Element | Promise<JSX.Element>>> = {
  history: async () => <HistoryPage history={await loadHistory()} />,
  statistics: async () => <StatisticsPage games={(await loadHistory()).games} />,
  daily: async () => <DailyPage games={await gamesIfAny()} puzzles={await puzzleDays().catch(() => new Map())} />,
  together: () => <TogetherPage />,
  tally: async () => <TallyPage history={(await loadHistory()).games} />,
  settings: () => <SettingsPage />,
  deck: () => <DeckPage />,
  glossary: async () => <GlossaryPage screens={await Promise.all(GAMES.map(({ id }) => loadScreen(id)))} />,
  about: () => <AboutPage />,
};

export async function textPage(route: Extract<Route, { to: 'page' | 'rules' | 'rivals' }>): Promise<JSX.Element> {
  if (route.to === 'page') return PAGES[route.name]();
  if (route.to === 'rivals') return <RivalsPage spec={specOf(route.game)} games={await gamesIfAny()} />;
  return <RulesPage spec={specOf(route.game)} guide={(await loadScreen(route.game)).guide} />;
}
