import { readFileSync } from 'node:fs';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, test } from './support/test';

const FROZEN_BACKUP = readFileSync('test/fixtures/format-1/backup.json');

async function importFile(phone: Phone, buffer: Buffer) {
  await phone.open('#/settings');
  await phone.page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  return phone.page.locator('.import-report');
}

test('history is filtered, replayed, continued and deleted, and the statistics follow it', async ({ phone }) => {
  const { page } = phone;
  const rows = page.getByRole('listitem');
  const bisleyWins = async () => {
    await phone.open('#/statistics');
    await page.getByLabel('Game', { exact: true }).selectOption('bisley');
    return page.getByRole('row', { name: /^Wins/ });
  };
  await expect(await importFile(phone, FROZEN_BACKUP)).toHaveText('Added 12 games.');
  await expect(await bisleyWins()).toHaveText('Wins10');
  await expectAccessible(phone);

  await phone.open('#/history');
  await expect(rows).toHaveCount(12);
  await expectAccessible(phone);
  await page.getByLabel('Game').selectOption('bisley');
  await page.getByLabel('Result').selectOption('won');
  await expect(rows).toHaveCount(1);
  await phone.tap(rows.getByRole('button'));
  await phone.tap(page.getByRole('link', { name: /^Replay/ }));
  await phone.expectPlayed(0);
  await phone.tap(phone.button('Next'));
  await phone.expectPlayed(1);
  await page.getByRole('slider').fill('10');
  await phone.expectPlayed(10);
  await expectAccessible(phone);
  const position = await phone.position();
  await phone.tap(phone.button('Play from here'));
  await expect(phone.button('Menu')).toBeVisible();
  expect(await phone.record()).toMatchObject({ cursor: 10, assisted: true });
  expect(await phone.position()).toEqual(position);

  await phone.open('#/history');
  await expect(rows).toHaveCount(13);
  await page.getByLabel('Game').selectOption('bisley');
  await phone.tap(phone.button('Delete these 3 games'));
  await phone.tap(phone.button('Delete'));
  await expect(rows).toHaveCount(0);
  await expect(await bisleyWins()).toHaveText('Wins00');
  expect(await phone.stored()).toHaveLength(10);

  await phone.open('#/history');
  await expect(rows).toHaveCount(10);
  await expectAccessible(phone);
  await phone.tap(phone.button('Undo'));
  await expect(rows).toHaveCount(13);
  await expect(await bisleyWins()).toHaveText('Wins10');
});

test('history and statistics lead to a game until they have something to show', async ({ phone }) => {
  const { page } = phone;
  for (const name of ['history', 'statistics']) {
    await phone.open(`#/${name}`);
    await expect(phone.button('Choose a game')).toBeVisible();
    await expectAccessible(phone);
    await phone.tap(phone.button('Choose a game'));
    await expect(page.getByRole('heading', { name: 'Bisley' })).toBeVisible();
  }

  await phone.openGame('#/solohex?deal=7');
  await phone.openGame('#/bisley?deal=2618');
  await phone.open('#/statistics');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['The last 12 weeks', 'Accuracy', 'Bisley']);
});

test('every finished game of the frozen backup replays to its end on the table', async ({ phone }) => {
  await expect(await importFile(phone, FROZEN_BACKUP)).toHaveText('Added 12 games.');
  for (const { id, moves } of (await phone.stored()).filter((game) => game.id.endsWith('-finished'))) {
    await phone.open(`#/history/${id}`);
    await phone.expectPlayed(0);
    for (const cursor of [moves.length, moves.length >> 1, 1]) {
      await phone.page.getByRole('slider').fill(String(cursor));
      await phone.expectPlayed(cursor);
    }
  }
});

test('a shared position is pasted in offline, and leaves the game in progress alone', async ({ phone }) => {
  const { page } = phone;
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, 'share'));
  await phone.readyOffline();
  await phone.host.stop();
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await phone.expectPlayed(2);
  const position = await phone.position();
  for (const name of ['Menu', 'Share', /^This position/]) await phone.tap(phone.button(name));
  await expect(page.getByText('The link is on the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await phone.openGame('#/bisley?deal=5');
  await phone.open('#/');
  await phone.tap(phone.button('Open a link'));
  await page.getByLabel('Paste a link').fill(`${encodeURIComponent(link)}.`);
  await phone.tap(phone.button('Open'));
  await expect.poll(() => phone.position()).toEqual(position);
  await phone.openGame('#/bisley');
  expect([(await phone.record()).deal, (await phone.stored()).length]).toEqual([5, 2]);
});

test('a whole rubber has a short link, which opens when pasted with the chat round it', async ({ phone }) => {
  const { page } = phone;
  const moves = Array(100).fill(['pass', 'pass', 'pass', 'pass', 'next']).flat().join('.');
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, 'share'));
  await phone.open(`#/lan?deal=2&length=500&moves=${moves}`);
  await phone.expectPlayed(500);
  const position = await phone.position();
  for (const name of ['Share', /^This position/]) await phone.tap(phone.button(name));
  await expect(page.getByText('The link is on the clipboard.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.length).toBeLessThan(300);

  const paste = async (text: string) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.getByLabel('Paste a link').selectText();
    await page.keyboard.press('ControlOrMeta+V');
    await phone.tap(phone.button('Open'));
  };
  await phone.open('#/');
  await phone.tap(phone.button('Open a link'));
  await paste(link.slice(0, -3));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await paste(`Ada: ${link}\n12:45`);
  await phone.expectPlayed(500);
  expect(await phone.position()).toEqual(position);

  await phone.open(link.slice(link.indexOf('#')).replace(/(packed=\d+-)./, '$1z'));
  await expect(page.getByText('The link has been altered')).toBeVisible();
});

test('the share sheet gets the link where there is one', async ({ phone }) => {
  await phone.page.addInitScript(() => {
    navigator.share = async (data) => void (document.title = data!.url!);
  });
  await phone.openGame('#/solohex?deal=7&draw=3');
  for (const name of ['Menu', 'Share', /^This deal/]) await phone.tap(phone.button(name));
  await expect(phone.page).toHaveTitle(`${phone.host.url}#/solohex?deal=7&draw=3&stacks=runs`);
});

test('a name from a link stays text', async ({ phone }) => {
  const name = '<img src=x onerror=a()>';
  await phone.open(`#/go-access?deal=1&seats=2&length=0&player=person:Me&player=easy:${encodeURIComponent(name)}`);
  await expect(phone.page.locator('[data-place="seat-1"]')).toContainText(name);
  await expect(phone.page.locator('img')).toHaveCount(0);
});

test('the deal of the day is that of the date, and the calendar marks it', async ({ phone }) => {
  const { page } = phone;
  const { daily } = JSON.parse(readFileSync('test/fixtures/format-1/expected.json', 'utf8'));
  await page.clock.install({ time: new Date('2027-02-28T23:00') });
  await phone.open('#/daily');
  await phone.tap(phone.button('Bisley Play'));
  await expect(page.locator('[data-game]')).toBeVisible();
  expect(await phone.record()).toMatchObject({ deal: daily['2027-02-28'].bisley, daily: '2027-02-28' });
  await page.goBack();
  await expect(phone.button('Bisley Resume')).toBeVisible();
  await expect(phone.button(/28 February, played/)).toBeVisible();
});
