// What the workers hold in Chromium, and when they let go of it. The page is not throttled.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { rules } from '../../src/games/lan/rules';
import { Phone } from '../browser/support/phone';
import { after, legalMoves } from '../support/play';
import { figure, target } from './measure';

const DEAL = 561;

const phone = await Phone.start();
const { page } = phone;

/** The workers alive and the megabytes resident in the page's process, once what is ending has ended. */
async function reading() {
  await sleep(3000);
  await phone.cdp.send('HeapProfiler.collectGarbage');
  const session = await phone.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  const [workers, megabytes] = [page.workers().length, Math.max(...sizes.map(Number)) / 1000];
  return { workers, megabytes, text: `${workers} workers, ${megabytes.toFixed(0)} MB` };
}

async function reviewOfLan() {
  const moves = ['bid:2r', 'pass', 'pass', 'pass'];
  let state = after(rules, rules.start({ deal: DEAL }), ...moves);
  while (state.tricks.length < 16) {
    moves.push(legalMoves(rules, state)[0]);
    state = after(rules, state, moves.at(-1)!);
  }
  await phone.open(`#/lan?deal=${DEAL}&length=${moves.length}&moves=${moves.join('.')}`);
  await phone.tap(phone.button('Play from here'));
  await phone.button('Review').waitFor();
  figure('LAN, before the review', (await reading()).text);
  await phone.tap(phone.button('Review'));
  await page.locator('[data-judging="false"]').waitFor({ timeout: 100_000 });
  return reading();
}

const turn = (visibility: string) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, visibility);

/** The workers alive, once they are that many or five seconds have passed. */
async function workersComeTo(count: number) {
  for (let waits = 0; waits < 100 && page.workers().length !== count; waits++) await sleep(50);
  return page.workers().length;
}

async function deepSearch() {
  const looking = page.getByText('Still looking…');
  await phone.setSettings({ light: true });
  // The deep search takes seconds over this deal.
  await phone.openGame('#/solohex?deal=104&draw=3');
  await looking.waitFor();
  const counts = [await workersComeTo(2)];
  await phone.tap(phone.button('Hint'));
  await page.locator('.remark.hint').waitFor();
  const isLooking = await looking.isVisible();
  target('a hint comes while the deep search goes on', String(isLooking), isLooking);
  for (const [step, count] of [
    [() => turn('hidden'), 1],
    [() => turn('visible'), 2],
    [() => phone.tap(phone.button('Home')), 0],
  ] as const) {
    await step();
    counts.push(await workersComeTo(count));
  }
  target('workers when searching, hidden, shown again and at home', counts.join(', '), counts.join() === '2,1,2,0');
}

try {
  const held = await reviewOfLan();
  figure('after it', held.text);
  await phone.open('#/');
  const left = await reading();
  target(
    'no worker outlasts the game',
    left.text,
    held.workers === 1 && left.workers === 0 && left.megabytes < held.megabytes,
  );
  await deepSearch();
} finally {
  await phone.stop();
}
