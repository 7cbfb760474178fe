import { readFileSync } from 'node:fs';
import { giveAccuracies, importGames } from './support/history';
import { expect, expectAccessible, moveControl, SIZES, test } from './support/test';

const { games } = JSON.parse(readFileSync('test/fixtures/format-1/backup.json', 'utf8'));
const copyOf = (kind: string, id: string, when: string, more = {}) => ({
  ...games.find((game) => game.id === `${kind}-finished`),
  ...{ id, updatedAt: new Date(when).getTime(), ...more },
});

test('home shows the streak and what is done, never shifts, and rolls over at midnight', async ({ phone }) => {
  const { page } = phone;
  await phone.resize(SIZES.small);
  await page.clock.install({ time: new Date('2027-02-28T23:00') });
  const card = page.locator('.today:not(.unknown)');
  const firstTile = () => page.locator('.tile').first().boundingBox();
  await phone.open('#/');
  await expect(card).toContainText('Start a streak');
  const box = (await firstTile())!;
  expect(box.y).toBeLessThan(SIZES.small.height / 2);

  const dates = ['2027-02-26', '2027-02-27', '2027-02-28'];
  await importGames(
    phone,
    dates.map((daily) => copyOf('bisley', daily, `${daily}T09:00`, { daily })),
  );
  await phone.open('#/');
  await expect(card).toContainText(/3-day streak.*1 of 6 done/);
  expect(await firstTile()).toEqual(box);
  await expectAccessible(phone);

  await page.clock.fastForward('01:00:00');
  await expect(card).toContainText(/3-day streak.*0 of 6 done/);
  await expect(page.getByRole('link', { name: /^Daily puzzle/ })).toHaveAttribute('href', /20270301$/);
  await page.clock.fastForward('24:00:00');
  await expect(card).toContainText('Start a streak');
  await phone.tap(page.getByRole('link', { name: /^Daily deals/ }));
  await expectAccessible(phone);
  await phone.tap(phone.button('Play yesterday’s, for 4 in a row'));
  await expect(page.getByRole('heading', { name: /1 March$/ })).toBeVisible();
});

test('accuracy is charted and listed, the family is tallied, and its names are offered', async ({ phone }) => {
  const { page } = phone;
  const people = (...names: string[]) => ({ seats: names.map((name) => ({ name, kind: 'person' })) });
  // Seat 1 wins.
  const played = [
    copyOf('go-access', 'a', '2026-03-05T23:00', people('Ada', '<img src=x>', 'Cy')),
    copyOf('go-access', 'b', '2026-03-06T01:00', people('<IMG src=x>', 'Ada', 'Cy')),
    copyOf('go-access', 'c', '2026-03-07T20:00', people('Cy', 'Ada', 'Di')),
  ];
  await importGames(phone, played);
  await giveAccuracies(phone, played, (index) => 70 + 10 * index);
  await phone.open('#/statistics');
  await expect(page.getByRole('img', { name: 'Accuracy in 3 games of Go Access!' }).locator('circle')).toHaveCount(3);
  await expectAccessible(phone);
  await phone.tap(phone.button('As a table'));
  await expect(page.locator('dialog tbody td:nth-child(3)')).toHaveText(['90%', '80%', '70%']);

  await phone.open('#/together');
  await phone.tap(page.getByRole('link', { name: /Family tally/ }));
  await page.getByLabel('Evening').selectOption('2026-03-05');
  const [evening, allTime] = [0, 1].map((index) => page.locator('.family').nth(index).locator('li'));
  await expect(evening).toHaveText([/<IMG src=x> won 1 of 2/, /Ada won 1 of 2/, /Cy won 0 of 2/]);
  await expect(allTime.first()).toContainText('Ada won 2 of 3');
  await expectAccessible(phone);

  await phone.openGame('#/go-access?deal=1&seats=2');
  for (const name of ['Menu', /^Players, options/, 'Di', 'Ada']) await phone.tap(phone.button(name));
  await expectAccessible(phone);
  await phone.tap(phone.button('Deal'));
  await expect(page.locator('.curtain')).toBeVisible();
  expect((await phone.record()).seats.slice(0, 2)).toEqual(people('Di', 'Ada').seats);
});

test('LAN from home is four hands, and a single hand ends the match', async ({ phone }) => {
  const { page } = phone;
  await phone.open('#/');
  await phone.tap(page.getByRole('heading', { name: 'LAN' }));
  await phone.tap(phone.button('Just play'));
  await expect(page.locator('.lan-hand-count')).toHaveText('Hand 1 of 4');

  const rubber = games.find(({ id }) => id === 'lan-finished');
  const last = rubber.moves.indexOf('next');
  const oneHand = { ...rubber, options: { hands: 1 }, moves: rubber.moves.slice(0, last), cursor: last };
  await phone.store({ [`game:${rubber.id}`]: oneHand, 'current:lan': rubber.id });
  await phone.open('#/');
  await phone.tap(page.getByRole('heading', { name: 'LAN' }));
  await phone.tap(phone.button('Final score'));
  await expect(page.locator('.ending')).toContainText('1 hand.');
  await expect(page.locator(moveControl('next'))).toHaveCount(0);
});
