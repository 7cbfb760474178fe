import { readFileSync } from 'node:fs';
import type { Line } from '../../src/host/line';
import { summarise } from '../../src/host/line';
import { offersOf } from '../../src/games/bisley/screen/offers';
import type { View } from '../../src/games/bisley/state';
import type { GameId } from '../../src/games/catalog';
import { viewAt } from '../../src/review/counsel';
import { isMistaken, type Review } from '../../src/storage/review-record';
import { lineOf, TWO_PEOPLE } from '../host/support';
import { changed, memoryShelf, randomLine, reviewed } from '../review/support';
import { ARMED } from './players/betting';
import { take } from './players/patience';
import { Host } from './support/host';
import { clipped, expectInView } from './support/in-view';
import { pressUntil } from './support/keys';
import type { Phone } from './support/phone';
import { releaseDist } from './support/release';
import { expect, expectAccessible, moveControl, SIZES, test } from './support/test';

const JUDGED = '[data-judging="false"]';
const words = ({ page }: Phone) => page.locator('.lesson-text');

async function store(phone: Phone, line: Line, review?: Review) {
  const { id } = line.record;
  await phone.store({
    [`game:${id}`]: { ...line.record, revision: 1 },
    [`summary:${id}`]: summarise(line),
    ...(review && { [`review:${id}`]: review }),
  });
  return `#/review/${id}`;
}

test.beforeEach(({ phone }) => phone.setSettings({ reducedMotion: true, pace: 'fast' }));

test('a lost patience is reviewed from the history, and its mistake tried again by touch', async ({ phone }) => {
  const { page } = phone;
  const line = await randomLine('bisley', 12, 400);
  await store(phone, line);
  await phone.open('#/history');
  await phone.tap(phone.button(/^Bisley.*Deal 12/));
  await phone.tap(page.getByRole('link', { name: /^Review/ }));
  await expect(page.locator(JUDGED)).toContainText('1 mistake');
  await expect(page.getByRole('row', { name: 'Your play −100%' })).toBeVisible();
  await expectAccessible(phone);

  await expect.poll(async () => (await phone.stored<Review>('review:')).at(0)?.spans).toHaveLength(1);
  const { at, better } = (await phone.stored<Review>('review:'))[0].findings.find(isMistaken)!;
  const offerOf = (wanted: string) => offersOf(viewAt(line, at) as View).find(({ move }) => move === wanted)!;
  await phone.tap('.course-mark');
  await phone.expectPlayed(at);
  await expect(page.locator('.hinted')).toHaveCount(0);
  await take(phone, offerOf(line.record.moves[at]));
  await expect(words(phone)).toContainText('The same move again.');
  await phone.expectPlayed(at);
  await take(phone, offerOf(better));
  await expect(words(phone)).toContainText(/^Yes! .* it keeps the win\. \w/);
  await page.goBack();
  await expect(page.locator('.course-mark')).toBeFocused();

  expect(await phone.stored()).toMatchObject([
    { moves: line.record.moves, assisted: false, screen: { studied: true } },
  ]);

  // The review's styles are still loaded.
  await phone.open('#/statistics');
  await expect(page.locator('.accuracy-chart')).toBeVisible();
  expect((await page.locator('.accuracy').boundingBox())!.width).toBeGreaterThan(300);
});

test('a hand is reviewed by keyboard while its match goes on, and the next one only once it is over', async ({
  phone,
}) => {
  const { page } = phone;
  const line = await lineOf('input-output', 5, { options: { seats: 2 }, moves: ['check', 'bet'] });
  const hash = await store(phone, changed(line, { automatic: [1] }));
  await phone.store({ 'current:input-output': line.record.id });
  await phone.open(hash);
  await expect(page.getByRole('alert')).toContainText('still in play');

  await phone.open('#/input-output');
  await phone.tap(ARMED + moveControl('fold'));
  await expectInView(phone, ARMED + moveControl('next'), [SIZES.smallOnItsSide]);
  expect(await clipped(page, '.dock-buttons')).toEqual([]);
  await phone.tap(phone.button('Review this hand'));
  await expect(page.locator(JUDGED)).toContainText('1 mistake in 2 decisions');

  await pressUntil(page, 'Tab', '#learn');
  await page.keyboard.press('Enter');
  await expect(words(phone)).toBeFocused();
  await expect(phone.button('All hands')).toHaveCount(0);
  await page.locator(ARMED).first().waitFor();
  await pressUntil(page, 'Shift+Tab', moveControl('raise'));
  await page.keyboard.press('Enter');
  await expect(words(phone)).toContainText(/^(Yes|That will do)!.* gains [\d.]+ bits\. \w/);
  await phone.expectPlayed(2);
  await expectAccessible(phone);
  await pressUntil(page, 'Tab', '.lesson-steps .button');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(14);
  await page.keyboard.press('Escape');
  await phone.tap(phone.button('Back'));

  await phone.tap(phone.button('Back to the game'));
  await phone.tap(ARMED + moveControl('next'));
  await expect.poll(() => phone.played()).toBeGreaterThan(3);
  await phone.open(`${hash}?hand=2`);
  await expect(page.getByRole('alert')).toContainText('Hand 2 cannot be reviewed');
});

/** With a review kept from a stand-in judge, so that the real one need only explain. */
async function openJudged(phone: Phone, game: GameId, length: number, people = TWO_PEOPLE.slice(0, 1)) {
  const line = changed(await randomLine(game, 2, length, people), { givenUp: true });
  const shelf = memoryShelf(line.record);
  for (const person of people.keys()) await reviewed(line, shelf, [], person);
  await phone.open(await store(phone, line, shelf.kept));
  await phone.page.locator(JUDGED).waitFor();
  return shelf.kept.findings.filter(isMistaken);
}

test('LAN is reviewed by hand and by seat, with a diagram of the auction and every trick', async ({ phone }) => {
  const { page } = phone;
  const mistakes = await openJudged(phone, 'lan', 100, TWO_PEOPLE);
  await page.getByLabel('Whose play').selectOption('Bob');
  await page.reload();
  await expect(phone.button('Learn from Bob’s mistakes')).toBeEnabled();
  await phone.tap(phone.button(/^All hands/));
  await expect(page.getByRole('heading', { name: 'The auction' })).toBeVisible();
  await expectAccessible(phone);
  await phone.button('Next trick').focus();
  for (let trick = 0; trick <= 16; trick++) await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Trick 16' })).toBeVisible();
  await expect(page.locator('.lan-holding .played')).toHaveCount(4);
  await page.keyboard.press('Escape');

  await phone.tap('#point-1');
  await phone.expectPlayed(mistakes.find(({ seat }) => seat === 1)!.at);
  await expect(page.locator('[data-card]')).toHaveCount(16);
  await expectInView(phone, '.studying .card', [SIZES.small]);
});

test('the answer is pointed out on the table of Go Access!, HexaDecimal and Solohex', async ({ phone }) => {
  await phone.resize(SIZES.small);
  for (const game of ['go-access', 'hexadecimal', 'solohex'] as const) {
    await openJudged(phone, game, 40);
    await phone.tap('#learn');
    await phone.tap(phone.button('Show the answer'));
    await expectInView(phone, '.header .study-why', [SIZES.small]);
    await expect(phone.page.locator('.hinted').first()).toBeVisible();
    await phone.tap(phone.button(/^(All hands|Hidden cards)$/));
    await expect(phone.page.getByRole('dialog').getByRole('img').nth(5)).toBeVisible();
  }
});

test('the first release imports the games of a backup that has reviews and puzzle results', async ({ phone }) => {
  await openJudged(phone, 'go-access', 40);
  await phone.store({ 'try:lan/7@5': { puzzle: 'lan/7', at: 5, solved: true } });
  await phone.open('#/settings');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(phone.button('Export'))]);
  const buffer = readFileSync(await download.path());
  expect(JSON.parse(buffer.toString())).toMatchObject({ games: [{ review: { edition: 1 } }], tries: [{ at: 5 }] });

  // At another address, so that it has storage of its own.
  const release = await new Host().start(releaseDist());
  try {
    await phone.page.goto(`${release.url}#/settings`);
    await phone.page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
    await expect(phone.page.getByText('Added 1 game.')).toBeVisible();
  } finally {
    await release.stop();
  }
});
