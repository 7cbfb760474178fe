import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAMES } from '../../src/games/catalog';
import { DIST } from './support/host';
import { card, expect, test } from './support/test';

let scratch: string;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'nibble-site-'))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

/** The build as a later release would be: none of its scripts or styles is where the old one's were. */
function nextRelease() {
  cpSync(DIST, scratch, { recursive: true });
  renameSync(join(scratch, 'assets'), join(scratch, 'next'));
  for (const name of ['index.html', 'sw.js']) {
    const text = readFileSync(join(scratch, name), 'utf8');
    writeFileSync(join(scratch, name), text.replaceAll('assets/', 'next/').replaceAll('revision:"', 'revision:"next'));
  }
  return scratch;
}

test('Chromium finds it installable, and all that the manifest names is there', async ({ phone }) => {
  await phone.readyOffline();
  expect(await phone.cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { icons, screenshots, shortcuts } = JSON.parse(readFileSync(join(DIST, 'manifest.webmanifest'), 'utf8'));
  for (const { src, sizes } of [...icons, ...screenshots, { src: 'icons/apple-180.png', sizes: '180x180' }]) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  expect(icons).toContainEqual(expect.objectContaining({ purpose: 'maskable' }));
  expect(shortcuts).toHaveLength(GAMES.length + 1);
});

test('the install button uses the browser’s prompt, or else shows the steps for iOS', async ({ phone }) => {
  const { page } = phone;
  await phone.readyOffline();
  await page.evaluate(() => {
    const prompt = async () => void (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await phone.tap(phone.button('Install'));
  await expect(page).toHaveTitle('prompted');
  await phone.tap(phone.button('Install'));
  await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
});

test('after one visit to a deep folder, every game, its brain and every page work with no server', async ({
  phone,
}) => {
  cpSync(DIST, join(scratch, 'some/where'), { recursive: true });
  await phone.host.start(scratch);
  const requested = new Set<string>();
  phone.context.on('request', (request) => requested.add(new URL(request.url()).origin));
  await phone.open('some/where/');
  await expect(phone.page.getByText('Ready offline')).toBeVisible();
  expect([...requested]).toEqual([new URL(phone.host.url).origin]);
  await phone.host.stop();
  await phone.context.close();
  await phone.launch();

  for (const { id } of GAMES) {
    await phone.openGame(`some/where/#/${id}?deal=1`);
    await expect(phone.button('Hint')).toBeEnabled();
    await phone.tap(phone.button('Hint'));
    await expect(phone.page.locator('.remark.hint')).toBeVisible();
  }
  await phone.open('some/where/#/glossary');
  await expect(phone.page.getByRole('heading', { name: 'LAN' })).toBeVisible();
});

test('“Ready offline” is not said of a copy whose cache has gone', async ({ phone }) => {
  await phone.readyOffline();
  await phone.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await phone.page.reload();
  await expect(phone.page.getByText('This copy needs a connection')).toBeVisible();
  await phone.page.goto('about:blank');
  await phone.readyOffline();
});

test('a first install that is seen waiting is not taken for a new release', async ({ phone }) => {
  const { page } = phone;
  // Firefox reports it so to a page that is opened again while it installs.
  await page.addInitScript(() => {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    Object.defineProperty(ServiceWorkerRegistration.prototype, 'waiting', {
      get(this: ServiceWorkerRegistration) {
        return this.installing;
      },
    });
  });
  await phone.readyOffline();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.openGame('#/bisley?deal=230');
  expect(await page.evaluate(() => sessionStorage.loads)).toBe('1');
  await expect(phone.button('Update')).toHaveCount(0);
});

test('a release deployed in mid-game waits for the player, and the game survives it', async ({ phone }) => {
  const { page } = phone;
  const release = () => page.locator('script[src]').getAttribute('src');
  await phone.readyOffline();
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await phone.expectPlayed(2);

  await phone.host.start(nextRelease());
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version of Nibble is ready.')).toBeVisible();
  await phone.host.stop();

  // The worker and Solohex have not been loaded before.
  await phone.tap(phone.button('Hint'));
  await expect(page.locator('.remark.hint')).toBeVisible();
  await phone.openGame('#/solohex?deal=1');
  await phone.openGame('#/bisley');
  const position = await phone.position();
  expect(await release()).toContain('assets/');

  await Promise.all([page.waitForEvent('load'), phone.tap(phone.button('Update'))]);
  expect(await release()).toContain('next/');
  await expect.poll(() => phone.position()).toEqual(position);
  await phone.tap(phone.button('Undo'));
  await phone.expectPlayed(0);
});

test('with no secure context it still plays and saves, and says why it cannot be installed', async ({ phone }) => {
  await phone.context.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    for (const name of ['serviceWorker', 'locks', 'storage', 'clipboard'])
      Reflect.deleteProperty(Navigator.prototype, name);
    Reflect.deleteProperty(Crypto.prototype, 'randomUUID');
  });
  await phone.open('#/');
  await expect(phone.page.getByText('Offline play and installing need HTTPS')).toBeVisible();
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await expect.poll(async () => (await phone.record()).cursor).toBe(2);
});
