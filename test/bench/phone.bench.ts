// `NIBBLE_PARTS=touch,frames` runs only those parts, and `NIBBLE_GAMES=lan` only those games.
import { setTimeout as sleep } from 'node:timers/promises';
import { type GameId, GAMES } from '../../src/games/catalog';
import { playTurn } from '../browser/players';
import { Phone } from '../browser/support/phone';
import { percentile, target } from './measure';
import { drawnAt, noteFirstFrame, throttle } from './throttle';

const TOUCHES = 60;
/** A brisk player. The pause also keeps the driver's own scripts out of the frame that is timed. */
const FINGER = { down: 60, after: 200 };
const FRAME_MS = 1000 / 60;
const IDLE_SECONDS = 5;

const metricsOf = async ({ cdp }: Phone) =>
  Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));

/** Runs in the page: for each finger lifted, the time from the touch itself to the end of the frame that follows. */
function noteTouches() {
  const latencies: number[] = [];
  Object.assign(window, { latencies });
  // The most urgent kind of task is the first to run once the frame has been drawn.
  const afterFrame = (start: number) =>
    requestAnimationFrame(() =>
      scheduler.postTask(() => latencies.push(performance.now() - start), { priority: 'user-blocking' }),
    );
  // The table acts when the finger lifts, and a button on the click that follows. Both count from the lifting.
  let lifted = 0;
  addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), true);
  const onTable = ({ target: touched }: Event) => (touched as Element).closest('.surface') !== null;
  addEventListener('pointerup', (event) => onTable(event) && afterFrame(lifted), true);
  addEventListener('click', (event) => onTable(event) || afterFrame(lifted), true);
}

/** With the light on, the solver starts at every move; in other games a card is touched while the bots think, too. */
async function touch(phone: Phone, id: GameId) {
  const { page } = phone;
  const latencies = () => page.evaluate<number[]>('latencies');
  await phone.setSettings({ light: true, pace: 'fast' });
  await phone.readyOffline();
  await page.evaluate(noteTouches);
  phone.tapTiming = FINGER;
  for (let deal = 1; (await latencies()).length < TOUCHES; deal++) {
    await phone.openGame(`#/${id}?deal=${deal}`);
    await throttle(phone);
    while ((await latencies()).length < TOUCHES && (await playTurn(phone, id))) {
      if (!(await phone.button('Skip').and(page.locator('[aria-disabled="false"]')).isVisible())) continue;
      await phone.tap('.ticker');
      await phone.tap(phone.button('Close'));
      await page.locator('dialog').waitFor({ state: 'detached' });
    }
    await throttle(phone, 1);
  }
  const times = await latencies();
  const [usual, slow] = [0.5, 0.95].map((share) => percentile(times, share));
  target(
    `${id}: a touch shows within 100 ms`,
    `${slow.toFixed(0)} ms at the 95th percentile, median ${usual.toFixed(0)}`,
    slow < 100,
  );
}

/** Runs in the page: the times of frames, from the first drawn with the selector's element for as long as `lasts` says. */
function framesWhile([selector, lasts]: string[]) {
  return new Promise<number[]>((done, fail) => {
    setTimeout(() => fail(new Error(`No frames with ${selector} came to an end.`)), 15_000);
    const times: number[] = [];
    const onFrame = (time: number) => {
      const isOn = lasts === 'moving' ? document.getAnimations().length > 0 : true;
      if (isOn && document.querySelector(selector)) times.push(time);
      else if (times.length > 0) return done(times.slice(1));
      requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  });
}

function reportFrames(label: string, runs: readonly number[][]) {
  const due = runs.reduce((sum, times) => sum + Math.round((times.at(-1)! - times[0]) / FRAME_MS), 0);
  const dropped = due - runs.reduce((sum, times) => sum + times.length - 1, 0);
  target(`${label} drops under 5% of frames`, `${((100 * dropped) / due).toFixed(1)}% of ${due}`, dropped / due < 0.05);
}

async function frames(phone: Phone, id: GameId) {
  const { page } = phone;
  await phone.setSettings({ pace: 'fast', aids: { alwaysAnte: true } });
  await phone.readyOffline();
  const [deals, drags]: number[][][] = [[], []];
  for (let deal = 1; deal <= 3; deal++) {
    await phone.open('#/about');
    await throttle(phone);
    const dealing = page.evaluate(framesWhile, ['[data-card]', 'moving']);
    await page.evaluate((hash) => void (location.hash = hash), `#/${id}?deal=${deal}`);
    deals.push(await dealing);

    const from = await phone.pointOf(page.locator(`.card.up:not([aria-hidden], [aria-label*='foundation'])`).last());
    const dragging = page.evaluate(framesWhile, ['.dragged', 'held']);
    dragging.catch(() => undefined);
    await phone.touch('touchStart', from);
    for (let step = 1; step <= 60; step++) {
      const at = { x: from.x + 60 * Math.sin(step / 6), y: from.y + (from.y > 400 ? -4 : 4) * step };
      await Promise.all([phone.touch('touchMove', at), sleep(FRAME_MS)]);
    }
    await phone.touch('touchCancel');
    drags.push(await dragging);
    await throttle(phone, 1);
  }
  reportFrames(`${id}: a deal`, deals);
  reportFrames(`${id}: a drag`, drags);
}

async function start(phone: Phone, id: GameId) {
  await phone.setSettings({ pace: 'fast', reducedMotion: true });
  await phone.readyOffline();
  await phone.openGame(`#/${id}?deal=11`);
  for (let turn = 0; turn < 3; turn++) await playTurn(phone, id);
  await phone.host.stop();
  const times = [];
  for (let launch = 0; launch < 3; launch++) {
    await phone.context.close();
    await phone.launch();
    // Chromium's own start-up would compete for the cores.
    await sleep(1500);
    await phone.page.addInitScript(noteFirstFrame, '[data-place]');
    await throttle(phone);
    await phone.open('');
    times.push(await drawnAt(phone));
  }
  const usual = percentile(times, 0.5);
  target(
    `${id}: an offline start within a second`,
    `${usual.toFixed(0)} ms, and ${Math.max(...times).toFixed(0)} at most`,
    usual < 1000,
  );
}

async function idle(phone: Phone, id: GameId) {
  await phone.setSettings({ pace: 'fast', light: true });
  await phone.openGame(`#/${id}?deal=1`);
  await playTurn(phone, id);
  await sleep(6000);
  await phone.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await metricsOf(phone);
  await sleep(IDLE_SECONDS * 1000);
  const share = ((await metricsOf(phone)).TaskDuration - before.TaskDuration) / IDLE_SECONDS;
  target(
    `${id}: an idle table uses no processor, but for its clock`,
    `${(100 * share).toFixed(2)}% of a core`,
    share < 0.005,
  );
}

/** Compiled code fills the heap for a while, so the hundred games follow sixty others. */
async function memory(phone: Phone) {
  await phone.setSettings({ pace: 'fast', reducedMotion: true, light: true });
  await phone.cdp.send('Performance.enable');
  const afterGames = async (first: number, count: number) => {
    for (let deal = first; deal < first + count; deal++) {
      const { id } = GAMES[deal % GAMES.length];
      await phone.openGame(`#/${id}?deal=${deal}`);
      await playTurn(phone, id);
    }
    await phone.open('#/about');
    await sleep(1000);
    for (let pass = 0; pass < 3; pass++) await phone.cdp.send('HeapProfiler.collectGarbage');
    return metricsOf(phone);
  };
  const [before, after] = [await afterGames(1, 60), await afterGames(61, 100)];
  const change = (name: string, unit = 1) =>
    `${+(before[name] / unit).toFixed(1)} → ${+(after[name] / unit).toFixed(1)}`;
  target(
    'memory does not grow over 100 games',
    `heap ${change('JSHeapUsedSize', 1e6)} MB, nodes ${change('Nodes')}, listeners ${change('JSEventListeners')}`,
    ['JSHeapUsedSize', 'Nodes', 'JSEventListeners'].every((name) => after[name] <= before[name] * 1.1),
  );
}

for (const [name, part] of Object.entries({ touch, frames, start, idle, memory })) {
  if (process.env.NIBBLE_PARTS && !process.env.NIBBLE_PARTS.includes(name)) continue;
  for (const { id } of part === memory ? GAMES.slice(0, 1) : GAMES) {
    if (process.env.NIBBLE_GAMES && !process.env.NIBBLE_GAMES.includes(id)) continue;
    const phone = await Phone.start();
    await part(phone, id).catch((error) => target(`${id}: ${name}`, String(error), false));
    await phone.stop();
  }
}
