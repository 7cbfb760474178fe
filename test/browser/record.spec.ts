// That history says what happened, as far as only a browser shows it. The logic is in test/history and test/host.
import { playedLine } from '../support/games';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, test } from './support/test';

async function giveUp(phone: Phone) {
  for (const name of ['Menu', 'Give up']) await phone.tap(phone.button(name));
  await phone.tap(
    phone.page.getByRole('dialog', { name: 'Give up this game?' }).getByRole('button', { name: 'Give up' }),
  );
  await expect(phone.page.getByRole('heading', { name: 'Game given up' })).toBeVisible();
}

test('a link’s game comes back at a reload and a launch, and home still offers the one before', async ({ phone }) => {
  const heading = (deal: number) => phone.page.getByRole('heading', { name: `Bisley Deal ${deal}`, exact: true });
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await phone.saved();
  await phone.openGame('#/bisley?deal=5');
  await phone.page.reload();
  await expect(heading(5)).toBeVisible();
  await phone.restart();
  await expect(heading(5)).toBeVisible();
  await phone.tap(phone.button('Home'));
  await phone.tap(phone.page.getByRole('link', { name: /from a link Deal 5\b/ }));
  await expect(heading(5)).toBeVisible();
  await phone.tap(phone.button('Home'));
  await expect(phone.page.getByRole('link', { name: /from a link/ })).toBeVisible();
  await expectAccessible(phone);
  await phone.tap(phone.page.getByRole('link', { name: /Bisley Deal 230.*Resume/ }));
  await expect(heading(230)).toBeVisible();
});

test('a deal is assisted the second time, by link or by number', async ({ phone }) => {
  await phone.openGame('#/solohex?deal=7');
  await giveUp(phone);
  expect((await phone.record()).assisted).toBe(false);
  await phone.openGame('#/solohex?deal=7');
  expect(await phone.record()).toMatchObject({ givenUp: false, assisted: true });
  for (const name of ['Menu', /deal number/]) await phone.tap(phone.button(name));
  await phone.page.getByLabel('Deal number').fill('7');
  await phone.tap(phone.button('Deal'));
  await expect.poll(async () => (await phone.stored()).filter(({ assisted }) => assisted)).toHaveLength(2);
});

test('a blocked patience restarts as the same game', async ({ phone }) => {
  const { record } = await playedLine('bisley', 4, 1000);
  await phone.setSettings({});
  await phone.store({ [`game:${record.id}`]: { ...record, revision: 1 }, 'current:bisley': record.id });
  await phone.openGame('#/bisley');
  await phone.tap(phone.page.getByRole('region', { name: 'No move is left' }).getByRole('button', { name: 'Restart' }));
  await phone.expectPlayed(0);
  await phone.saved();
  expect(await phone.stored('summary:')).toMatchObject([{ id: record.id, status: 'playing', assisted: false }]);
});

test('the daily page shows a finished deal’s result, and moves on at midnight', async ({ phone }) => {
  const { page } = phone;
  await page.clock.install({ time: new Date('2027-02-28T23:00') });
  await phone.open('#/daily');
  await phone.tap(phone.button('Bisley Play'));
  await giveUp(phone);
  await phone.open('#/daily');
  await phone.tap(phone.button('Bisley Given up'));
  await expect(page.getByRole('dialog', { name: 'Bisley: given up' })).toBeVisible();
  expect(await phone.stored()).toHaveLength(1);
  await phone.tap(phone.button(/^Play it again/));
  expect(await phone.record()).toMatchObject({ daily: '2027-02-28', assisted: true });

  await phone.open('#/daily');
  await expect(phone.button('Bisley Resume')).toBeVisible();
  await page.clock.fastForward('01:00:00');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^Monday,? 1 March$/, 'March 2027']);
  await expect(phone.button('Bisley Play')).toBeVisible();
  await phone.cdp.send('Emulation.setTimezoneOverride', { timezoneId: 'Etc/GMT+12' });
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^Sunday,? 28 February$/, 'February 2027']);
});
