import '../ui/base.css';
import { promisifyRequest } from 'idb-keyval';
import { render } from 'preact';
import { database } from '../storage/database';
import { lastOnScreen } from '../storage/last-screen';
import { loadSettings } from '../storage/settings';
import { HOME, navigate, startNavigation } from '../ui/navigation';
import { App } from './app';
import { startAppearance } from './appearance';
import { startOffline } from './offline';

async function start(): Promise<void> {
  startNavigation();
  // A write waits for every write before it.
  startOffline(() => database('readwrite', (store) => promisifyRequest(store.transaction)).catch(() => undefined));
  const [game] = await Promise.all([lastOnScreen(), loadSettings()]);
  startAppearance();
  if (location.hash === '') {
    // Home goes in first, so that the back button leads there.
    navigate(HOME, { replace: true });
    if (game) navigate(`#/${game}`);
  }
  document.getElementById('splash')?.remove();
  render(<App />, document.body);
}

void start();
