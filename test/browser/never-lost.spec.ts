import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games/catalog';
import type { Phone } from './support/phone';
import { dieInPlay } from './support/sudden-death';
import { card, expect, moveControl, test } from './support/test';

const DEAL = '#/solohex?deal=468902';
/** No card of it goes to a foundation by itself in the first few draws. */
const QUIET_DEAL = '#/solohex?deal=7';
const UNAIDED = { aids: { safeFoundations: false } };

async function draw(phone: Phone, played: number) {
  await phone.tap(moveControl('draw'));
  await phone.expectPlayed(played);
}

for (const [index, { id, name }] of GAMES.entries())
  test(`${name} outlives a browser killed at a random moment`, async ({ phone }) => {
    await phone.setSettings({ pace: 'fast' });
    await dieInPlay(phone, id, seededRandom(index + 1));
  });

test.describe('with two windows', () => {
  async function secondWindow(phone: Phone, prepare?: (page: Page) => Promise<unknown>) {
    await phone.setSettings(UNAIDED);
    await phone.openGame(DEAL);
    const second = await phone.context.newPage();
    await prepare?.(second);
    await second.goto(`${phone.host.url}#/solohex`);
    await second.locator('[data-saved="0"]').waitFor();
    await phone.page.bringToFront();
    return second;
  }

  test('an idle one follows along', async ({ phone }) => {
    const second = await secondWindow(phone);
    await draw(phone, 1);
    await expect(second.locator(card('key'))).toBeVisible();
    const first = phone.page;
    await phone.use(second);
    await draw(phone, 2);
    await expect(first.locator('[data-game]')).toHaveAttribute('data-played', '2');
    expect(await phone.stored()).toMatchObject([{ moves: ['draw', 'draw'] }]);
  });

  test('one that has gone its own way saves its line as a new game', async ({ phone }) => {
    // As a frozen window does, it misses the news.
    const deaf = () => void Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set: () => undefined });
    const second = await secondWindow(phone, (page) => page.addInitScript(deaf));
    await draw(phone, 1);
    await phone.saved();
    await phone.use(second);
    await phone.tap(card('0c'));
    await expect(second.getByText('saved as a game of its own')).toBeVisible();
    await expect
      .poll(async () => (await phone.stored()).map(({ moves }) => moves.join()).sort())
      .toEqual(['6-f', 'draw']);
  });
});

test.describe('when storage', () => {
  const FAULTS = {
    'is full': () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...values) {
        if (sessionStorage.broken) throw new DOMException('No room.', 'QuotaExceededError');
        return put.apply(this, values);
      };
    },
    'is refused': () => {
      const { open } = indexedDB;
      indexedDB.open = (...values) => {
        if (sessionStorage.broken) throw new DOMException('Denied.', 'SecurityError');
        return open.apply(indexedDB, values);
      };
    },
  };

  for (const [fault, inject] of Object.entries(FAULTS))
    test(`${fault}, play goes on, a backup is offered, and saving resumes`, async ({ phone }) => {
      const { page } = phone;
      await page.addInitScript(inject);
      await page.addInitScript(() => void (sessionStorage.broken = 'yes'));
      await phone.open(QUIET_DEAL);
      await draw(phone, 1);
      await expect(page.getByText('Your game is not being saved')).toBeVisible();
      await expect(page.locator('[data-game]')).not.toHaveAttribute('data-saved');

      await phone.open('#/');
      await phone.open('#/solohex');
      await draw(phone, 2);
      const [download] = await Promise.all([page.waitForEvent('download'), phone.tap(phone.button('Back up'))]);
      expect(JSON.parse(readFileSync(await download.path(), 'utf8')).games).toMatchObject([
        { moves: ['draw', 'draw'] },
      ]);

      await page.evaluate(() => sessionStorage.clear());
      await expect(page.getByText('Saving works again')).toBeVisible();
      expect(await phone.stored()).toMatchObject([{ moves: ['draw', 'draw'] }]);
    });

  test('is closed and emptied under the app, the next move saves the whole game again', async ({ phone }) => {
    await phone.openGame(QUIET_DEAL);
    await draw(phone, 1);
    await phone.saved();
    await phone.cdp.send('Storage.clearDataForOrigin', {
      origin: new URL(phone.host.url).origin,
      storageTypes: 'indexeddb',
    });
    await draw(phone, 2);
    expect((await phone.record()).cursor).toBe(2);
  });

  test('hangs behind another transaction, the player is told until it answers', async ({ phone }) => {
    const { page } = phone;
    await phone.openGame(QUIET_DEAL);
    await page.evaluate(async () => {
      const opening = indexedDB.open('nibble');
      await new Promise((done) => (opening.onsuccess = done));
      const store = opening.result.transaction('records', 'readwrite').objectStore('records');
      const linger = () => sessionStorage.released ?? (store.get('settings').onsuccess = linger);
      linger();
    });
    await draw(phone, 1);
    await expect(page.getByText('not being saved: storage does not answer')).toBeVisible();
    await page.evaluate(() => (sessionStorage.released = 'yes'));
    await expect(page.getByText('Saving works again')).toBeVisible();
    expect((await phone.record()).cursor).toBe(1);
  });

  test('fails one read, the game in progress still opens', async ({ phone }) => {
    await phone.openGame(QUIET_DEAL);
    await phone.open('#/about');
    await phone.page.evaluate(() => {
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        if (!String(key).startsWith('current:')) return get.call(this, key);
        IDBObjectStore.prototype.get = get;
        throw new DOMException('Lost.', 'UnknownError');
      };
    });
    await phone.openGame('#/solohex');
    expect((await phone.record()).deal).toBe(7);
  });

  test('could be evicted, the app asks to keep it', async ({ phone }) => {
    await phone.page.addInitScript(() => {
      navigator.storage.persist = async () => Boolean((sessionStorage.asked = 'yes'));
    });
    await phone.openGame(DEAL);
    expect(await phone.page.evaluate(() => sessionStorage.asked)).toBe('yes');
  });
});

test('a damaged record is set aside, a newer one is left as it is, and neither keeps another from opening', async ({
  phone,
}) => {
  const { page } = phone;
  const records = [];
  for (const link of ['#/bisley?deal=1', '#/solohex?deal=2', '#/bisley?deal=3']) {
    await phone.openGame(link);
    records.push(await phone.record());
  }
  await phone.open('#/');
  // The app goes back to home's own entry, and a reload in the meantime would be cancelled.
  await page.waitForFunction(() => history.state?.depth === 0);
  await page.reload();
  const [sound, newer, damaged] = [records[0], { ...records[1], format: 2 }, { ...records[2], moves: ['1-1'] }];
  await phone.store({
    [`game:${newer.id}`]: newer,
    [`game:${damaged.id}`]: damaged,
    [`summary:${sound.id}`]: 'junk',
    settings: 7,
  });

  await phone.openGame('#/bisley');
  await expect(page.getByText('A damaged game has been set aside')).toBeVisible();
  expect(await phone.stored('aside:')).toEqual([damaged]);
  await phone.openGame('#/solohex');
  await expect(page.getByText('newer release')).toBeVisible();
  expect(await phone.stored(`game:${newer.id}`)).toEqual([newer]);

  await phone.open('#/history');
  await phone.tap(phone.button(/^Bisley Unfinished Deal 1 /));
  await phone.tap(phone.button('Take it up again'));
  await expect(page.getByRole('heading', { name: 'Bisley Deal 1', exact: true })).toBeVisible();
});

test('a worker that dies is replaced', async ({ phone }) => {
  await phone.openGame(QUIET_DEAL);
  for (const played of [1, 2]) {
    await phone.tap(phone.button('Hint'));
    await expect(phone.page.locator('.remark.hint')).toBeVisible();
    await phone.page
      .workers()
      .at(-1)!
      .evaluate(() => void setTimeout(() => self.close()));
    await draw(phone, played);
  }
});

test('a screen that throws comes back with its game, and one that keeps throwing says so', async ({ phone }) => {
  const { page } = phone;
  const sabotage = (times: number) =>
    page.evaluate((left) => {
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = function (this: Element, name: string, value: string) {
        if (name === 'data-card' && left-- > 0) throw new Error('Sabotage.');
        return setAttribute.call(this, name, value);
      };
    }, times);
  await phone.openGame(DEAL);
  await sabotage(1);
  await phone.tap(moveControl('draw'));
  await expect(page.locator(card('key'))).toBeVisible();

  await page.reload();
  await phone.saved();
  await sabotage(2);
  await phone.tap(moveControl('draw'));
  await expect(page.getByRole('alert')).toContainText('Sabotage.');
  await phone.tap(phone.button('Try again'));
  await expect(page.locator(card('3m'))).toBeVisible();
});
