import '../ui/base.css';
import { render } from 'preact';
import { carriedKeys } from '../device/carried';
import { startMendingConnection } from '../device/lost-connection';
import { writesDone } from '../device/unsaved';
import { lastOnScreen } from '../storage/last-screen';
import { loadSettings } from '../storage/settings';
import { navigate, startNavigation } from '../ui/navigation';
import { startQuickTaps } from '../ui/quick-taps';
import { App } from './app';
import { startAppearance } from './appearance';
import { startOffline } from './offline';
import { preloadScreen } from './screens';
import { mayReload } from './update';

async function whenReloadIsSafe(): Promise<void> {
  await writesDone();
  await new Promise<void>((resolve) => mayReload.subscribe((may) => may && resolve()));
}

async function takeUpCarried(): Promise<void> {
  const keys = carriedKeys();
  if (keys.length > 0) await (await import('../device/resume-saving')).saveCarried(keys);
}

async function start(): Promise<void> {
  const isLaunch = location.hash === '';
  // Storage opens while the rest is set up.
  const stored = Promise.all([lastOnScreen(), loadSettings()]);
  startNavigation();
  startQuickTaps();
  startOffline(() => void whenReloadIsSafe().then(() => location.reload()));
  startMendingConnection();
  const [game] = await stored;
  // Its files are fetched and compiled while the history is set up.
  if (isLaunch && game) preloadScreen(game);
  await takeUpCarried().catch(() => undefined);
  if (isLaunch && game) navigate(`#/${game}`);
  startAppearance();
  document.getElementById('splash')?.remove();
  render(<App />, document.body);
}

void start();
