import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAMES } from '../../src/games/catalog';
import { DIST } from './support/host';
import { expectInView } from './support/in-view';
import type { Phone } from './support/phone';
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

const releaseOn = ({ page }: Phone) => page.locator('script[src]').getAttribute('src');

/** Has the browser look for a release, and waits until that is installed or has failed. */
const lookForRelease = ({ page }: Phone) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing!;
    await new Promise((done) => worker.addEventListener('statechange', done));
    return worker.state;
  });

async function acceptRelease(phone: Phone) {
  await Promise.all([phone.page.waitForEvent('load'), phone.tap(phone.button('Update'))]);
  expect(await releaseOn(phone)).toContain('next/');
}

async function hardReload({ page, cdp }: Phone) {
  await Promise.all([page.waitForEvent('load'), cdp.send('Page.reload', { ignoreCache: true })]);
  await page.getByText('Ready offline').waitFor();
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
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
  await expect(page.getByRole('dialog')).toContainText(/iOS 26, tap … first.*Add to Home Screen.*Open as Web App/);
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
  expect(await releaseOn(phone)).toContain('assets/');
  await expectInView(phone, '.banners .banner');

  // Once it is put off, only Settings offers it.
  await phone.tap(phone.button('Later'));
  await phone.tap(phone.button('Home'));
  await page.getByText('Ready offline').waitFor();
  await expect(phone.button('Update')).toHaveCount(0);
  await phone.open('#/settings');
  await expect(page.locator('.banners')).toBeEmpty();
  await acceptRelease(phone);
  await phone.openGame('#/bisley');
  await expect.poll(() => phone.position()).toEqual(position);
  await phone.tap(phone.button('Undo'));
  await phone.expectPlayed(0);
});

test('a release is not offered at a table for several phones, since it would cut them off', async ({ phone }) => {
  await phone.readyOffline();
  await phone.openGame('#/lan?deal=5');
  const record = await phone.record();
  await phone.open('#/');
  await phone.store({ [`game:${record.id}`]: { ...record, seat: 0, revision: record.revision + 9 } });
  await phone.open('#/lan');
  await phone.button('People').waitFor();
  await phone.host.start(nextRelease());
  expect(await lookForRelease(phone)).toBe('installed');
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('Close the table'));
  await expect(phone.page.locator('.banners')).toBeEmpty();
  await phone.tap(phone.button('Close it'));
  await acceptRelease(phone);
});

test('after a hard reload, a release that takes a game’s files away is offered, and not forced', async ({ phone }) => {
  await phone.readyOffline();
  await hardReload(phone);
  await phone.host.start(nextRelease());
  await phone.open('#/solohex?deal=1');
  await expect(phone.page.getByRole('heading', { name: 'This did not load' })).toBeVisible();
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  expect(await releaseOn(phone)).toContain('assets/');
  await acceptRelease(phone);
  await expect(phone.page.locator('[data-game="solohex"]')).toBeVisible();
});

test('a hard reload into a new release has nothing to update, and is ready offline', async ({ phone }) => {
  await phone.readyOffline();
  await phone.host.start(nextRelease());
  await Promise.all([phone.page.waitForEvent('load'), phone.cdp.send('Page.reload', { ignoreCache: true })]);
  await expect(phone.page.getByText('Ready offline')).toBeVisible();
  expect(await releaseOn(phone)).toContain('next/');
  await expect(phone.button('Update')).toHaveCount(0);
});

test('a release is still offered after one that failed to download', async ({ phone }) => {
  await phone.readyOffline();
  await phone.host.start(nextRelease());
  renameSync(join(scratch, 'next'), join(scratch, 'late'));
  expect(await lookForRelease(phone)).toBe('redundant');
  await expect(phone.page.getByText('Ready offline')).toBeVisible();
  renameSync(join(scratch, 'late'), join(scratch, 'next'));
  expect(await lookForRelease(phone)).toBe('installed');
  await acceptRelease(phone);
});

test('from a site’s root it leaves its neighbours’ pages and caches alone, and prunes its own', async ({ phone }) => {
  const { page } = phone;
  const theirs = `workbox-precache-v2-${phone.host.url}notes/`;
  const cached = () =>
    page.evaluate(
      async (own) => (await (await caches.open(own)).keys()).map(({ url }) => url).join(),
      `workbox-precache-v2-${phone.host.url}`,
    );
  await phone.readyOffline();
  await page.evaluate((name) => caches.open(name), theirs);
  expect(await cached()).toContain('/assets/');
  await phone.host.start(nextRelease());
  mkdirSync(join(scratch, 'notes'));
  writeFileSync(join(scratch, 'notes/index.html'), '<title>Notes</title>');
  await lookForRelease(phone);
  await acceptRelease(phone);
  await page.getByText('Ready offline').waitFor();
  expect(await page.evaluate(() => caches.keys())).toContain(theirs);
  expect(await cached()).not.toContain('/assets/');

  await phone.open('notes/');
  await expect(page).toHaveTitle('Notes');
  await phone.host.stop();
  for (const address of ['', 'index.html', '?from=chat&x']) {
    await phone.open(address);
    await expect(page.getByText('Ready offline')).toBeVisible();
  }
});

test('in a folder under another app’s worker, it installs its own with no reload', async ({ phone }) => {
  const { page } = phone;
  cpSync(DIST, join(scratch, 'nibble'), { recursive: true });
  writeFileSync(join(scratch, 'index.html'), '<script>navigator.serviceWorker.register("sw.js")</script>');
  writeFileSync(join(scratch, 'sw.js'), 'onfetch = (event) => event.respondWith(fetch(event.request));');
  await phone.host.start(scratch);
  await phone.open('');
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.addInitScript(() => void (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
  await phone.open('nibble/');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await phone.openGame('nibble/#/bisley?deal=1');
  expect(await page.evaluate(() => sessionStorage.loads)).toBe('1');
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
