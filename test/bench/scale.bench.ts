import { dateOf } from '../../src/history/days';
import { giveAccuracies } from '../browser/support/history';
import { moveControl, Phone } from '../browser/support/phone';
import { backupText } from '../support/backups';
import { figure, percentile, target } from './measure';
import { drawnAt, noteFirstFrame, throttle } from './throttle';
import { sampleGames } from './whole-games';

const STORED = 10_000;
const NOW = Date.now();
const ROUNDS = 21;
const MOST_SLOWDOWN = 1.2;

const samples = await sampleGames();
const median = (times: readonly number[]) => percentile(times, 0.5);

/**
 * A game an hour, up to now. Six of every 24 are that day's deals, so the streak is as long as the history, and a few
 * are between people.
 */
const copies = (count: number) =>
  Array.from({ length: count }, (_, index) => {
    const sample = samples[index % samples.length];
    const updatedAt = NOW - index * 3_600_000;
    const isShared = index % 24 >= 20 && sample.seats.length > 1;
    return {
      ...sample,
      ...{ id: `copy-${index}`, updatedAt },
      ...(index % 24 < 6 && { daily: dateOf(new Date(updatedAt)), givenUp: sample.seats.length === 1 }),
      ...(isShared && { seats: sample.seats.map((_, seat) => ({ name: `Name ${seat}`, kind: 'person' })) }),
    };
  });

/** Imports so many copies of the whole games, and returns the milliseconds that each took. */
async function fill(phone: Phone, count: number) {
  const games = copies(count);
  const buffer = Buffer.from(backupText({ games }));
  await phone.open('#/settings');
  await phone.page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  const start = performance.now();
  await phone.page.getByText(`Added ${count.toLocaleString('en')} games.`).waitFor({ timeout: 600_000 });
  const ms = performance.now() - start;
  figure(`import of ${count} games`, `${(buffer.length / 1e6).toFixed(1)} MB in ${(ms / 1000).toFixed(1)} s`);
  return ms / count;
}

async function timeOpening(phone: Phone, hash: string) {
  await phone.page.goto('about:blank');
  await phone.open(hash);
  return drawnAt(phone);
}

async function timeSaving(phone: Phone) {
  await phone.page.evaluate(() => {
    const table = document.querySelector<HTMLElement>('[data-game]')!;
    const { played } = table.dataset;
    const savedIn = new Promise((done) => {
      let start = 0;
      addEventListener('pointerup', () => (start = performance.now()), { capture: true, once: true });
      const isSaved = () => table.dataset.played !== played && table.dataset.saved === table.dataset.played;
      new MutationObserver(() => isSaved() && done(performance.now() - start)).observe(table, { attributes: true });
    });
    Object.assign(window, { savedIn });
  });
  await phone.tap(moveControl('draw'));
  return phone.page.evaluate<number>('savedIn');
}

const small = await Phone.start();
const perGameSmall = await fill(small, STORED / 8);
await small.stop();

const [empty, full] = [await Phone.start(), await Phone.start()];
const growth = (await fill(full, STORED)) / perGameSmall;
target(
  'import grows no faster than the file',
  `${growth.toFixed(2)} times the time a game for 8 times the games`,
  growth <= MOST_SLOWDOWN,
);

await giveAccuracies(full, copies(STORED), (index) => 60 + (index % 37));

const phones = [empty, full];
for (const phone of phones) {
  await phone.readyOffline();
  await phone.openGame('#/solohex?deal=7');
  await phone.page.addInitScript(noteFirstFrame, '[data-card], .resume');
}
const tasks = {
  'opening home': (phone: Phone) => timeOpening(phone, '#/'),
  'opening a saved game': (phone: Phone) => timeOpening(phone, '#/solohex'),
  'saving a move': timeSaving,
};
for (const [label, time] of Object.entries(tasks)) {
  const times: number[][] = [[], []];
  for (let round = 0; round < ROUNDS * (time === timeSaving ? 3 : 1); round++)
    for (const side of round % 2 ? [0, 1] : [1, 0]) {
      times[side].push(await time(phones[side]));
      await phones[side].still();
    }
  const [none, many] = times.map(median);
  const measured = `${many.toFixed(1)} ms against ${none.toFixed(1)} ms with none, ${(many / none).toFixed(2)} times`;
  target(
    `${label} with ${STORED} games, at most ${MOST_SLOWDOWN} times as long`,
    measured,
    many <= none * MOST_SLOWDOWN,
  );
}
await empty.stop();

/** At 4× throttle, from the tap that leaves home to the first frame with the selector. */
async function timeFromHome(page: string, selector: string) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    await timeOpening(full, '#/');
    await full.page.locator('.today .lit').waitFor();
    await throttle(full);
    await full.page.evaluate(noteFirstFrame, selector);
    const start = await full.page.evaluate((hash) => ((location.hash = hash), performance.now()), `#/${page}`);
    times.push((await drawnAt(full)) - start);
    await throttle(full, 1);
  }
  return {
    ms: median(times),
    measured: `${median(times).toFixed(0)} ms, and ${Math.max(...times).toFixed(0)} ms at most`,
  };
}

for (const [page, selector] of [
  ['history', '.rows li'],
  ['statistics', '.chart'],
  ['daily', '.days'],
  ['tally', '.family li'],
]) {
  const { ms, measured } = await timeFromHome(page, selector);
  target(`${page} within a second at 4× throttle`, measured, ms < 1000);
}
figure(
  `the chart of ${STORED} accuracies, at 4× throttle`,
  (await timeFromHome('statistics', '.accuracy-chart')).measured,
);
await timeOpening(full, '#/');
figure('the streak on home', await full.page.locator('.today:not(.unknown) .today-head small').innerText());
await full.stop();
