import { type GameId, specOf } from '../games/catalog';
import type { GameScreen } from '../games/screen/contract';

/** The cards that stand for each game on the home screen. */
export const EMBLEMS: Readonly<Record<GameId, readonly string[]>> = {
  bisley: ['KS', 'QH', 'AS'],
  solohex: ['Fr', 'Et', 'Dc'],
  'go-access': ['viper', 'worm', 'bug'],
  'input-output': ['Bm', 'Br', 'Bt'],
  hexadecimal: ['4c', '8t', 'Cm'],
  lan: ['Ac', 'Ft', '0r'],
};

export async function loadScreen(id: GameId): Promise<GameScreen> {
  const module: { screen: GameScreen } = await import(`../games/${specOf(id).id}/screen/index.tsx`);
  return module.screen;
}

/** Starts the loading early. A failure is told when the screen is needed. */
export const preloadScreen = (id: GameId): void => void loadScreen(id).catch(() => undefined);
