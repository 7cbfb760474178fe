// Chromiums, each in a network namespace of its own: from a guest's touch to the move on every phone, at six seats.
// `NIBBLE_MOVES` sets how many moves of guests are timed in each game. With `NIBBLE_PHONES`, bots have the other seats.
import { playTogether, whoseTurn } from '../browser/players/together';
import { Network } from '../browser/support/network';
import { NetworkedPhone, START } from '../browser/support/networked-phone';
import { figure, percentile, target } from './measure';

const SEATS = 6;
const PHONES = Number(process.env.NIBBLE_PHONES ?? SEATS);
const MOVES = Number(process.env.NIBBLE_MOVES ?? 100);
const TARGET_MS = 150;
/** So that the cards of one move have landed before the next, as they have between people. */
const THINKING_MS = 900;

interface Times {
  touched: number;
  /** By cursor: when the page had the move, and when the frame that shows it was done. */
  shown: Record<string, { had: number; drawn?: number }>;
}

/** Runs in the page. The phones share one machine, and so one clock. */
function startTiming() {
  const times: Times = { touched: 0, shown: {} };
  Object.assign(window, { times });
  addEventListener('pointerup', ({ timeStamp }) => (times.touched = Date.now() - performance.now() + timeStamp), true);
  new MutationObserver(([{ target }]) => {
    const move: Times['shown'][string] = (times.shown[(target as HTMLElement).dataset.played!] = { had: Date.now() });
    // An ordinary task would also wait for the work that the app has put off until after this frame.
    requestAnimationFrame(() => scheduler.postTask(() => (move.drawn = Date.now()), { priority: 'user-blocking' }));
  }).observe(document.body, { subtree: true, attributeFilter: ['data-played'] });
}

async function measure(phones: NetworkedPhone[], game: 'go-access' | 'input-output') {
  const [host] = phones;
  const samples: { had: number; drawn: number; own: number }[] = [];
  let mover: NetworkedPhone | undefined;
  while (samples.length < MOVES) {
    if (!mover) {
      await host.open(`#/${game}/host?seats=${SEATS}`);
      await host.tap(`.deal-bar ${START}`);
      for (const { page } of phones) await page.locator(`[data-game="${game}"][data-played="0"]`).waitFor();
      await host.still();
    }
    mover = await whoseTurn(phones, game);
    if (!mover) continue;
    const cursor = (await host.played()) + 1;
    // A phone that is playing out a showdown holds the next hand back on purpose.
    const isTimed = mover !== host && (await mover.page.locator('[data-move="next"]').count()) === 0;
    if (!isTimed && mover !== host) for (const { page } of phones) await page.locator('[data-move="next"]').waitFor();
    await playTogether([mover], game, 1);
    await new Promise((done) => setTimeout(done, THINKING_MS));
    if (!isTimed) continue;
    const all: Times[] = [];
    for (const { page } of phones) {
      await page.waitForFunction((at) => (window as unknown as { times: Times }).times.shown[at]?.drawn, cursor);
      all.push(await page.evaluate(() => (window as unknown as { times: Times }).times));
    }
    const { touched, shown } = all[phones.indexOf(mover)];
    if (shown[cursor].had < touched) throw new Error('A move was shown before its touch.');
    const last = (part: 'had' | 'drawn') => Math.max(...all.map((times) => times.shown[cursor][part]!)) - touched;
    samples.push({ had: last('had'), drawn: last('drawn'), own: shown[cursor].drawn! - touched });
  }
  const ms = (part: keyof (typeof samples)[0], share: number) =>
    percentile(
      samples.map((one) => one[part]),
      share,
    );
  const said = (part: keyof (typeof samples)[0]) =>
    `median ${ms(part, 0.5).toFixed(0)} ms, 95th percentile ${ms(part, 0.95).toFixed(0)} ms (n = ${samples.length})`;
  target(
    `${game}, ${phones.length} phones, touch to the frame on every phone, at most ${TARGET_MS} ms`,
    said('drawn'),
    ms('drawn', 0.95) <= TARGET_MS,
  );
  figure('to the move in every page, before its frame', said('had'));
  figure('to the frame on the guest’s own phone', said('own'));
}

async function measureTable() {
  const network = new Network();
  const phones: NetworkedPhone[] = [];
  try {
    while (phones.length < PHONES) phones.push(await NetworkedPhone.on(network));
    const [host, ...guests] = phones;
    await host.open(`#/go-access/host?seats=${SEATS}`);
    for (const guest of guests) {
      await guest.open('#/join');
      await guest.join(host, 'paste');
    }
    for (const { page } of phones) await page.evaluate(startTiming);
    for (const game of ['go-access', 'input-output'] as const) await measure(phones, game);
  } finally {
    for (const phone of phones) await phone.stop();
    network.remove();
  }
}

const obstacle = Network.obstacle();
if (obstacle) console.log(`skipped. ${obstacle}`);
else await measureTable();
