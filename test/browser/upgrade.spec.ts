import { readFileSync } from 'node:fs';
import type { GameId } from '../../src/games/catalog';
import type { SavedGame } from '../../src/storage/record';
import { playTurn } from './players';
import { CURTAIN, Phone } from './support/phone';
import { RELEASE, releaseDist } from './support/release';
import { chooseSettings, finishGames, shareLinks, UNFINISHED_GAMES } from './support/released-games';
import { expect, test } from './support/test';

const IDS = Object.keys(UNFINISHED_GAMES) as (keyof typeof UNFINISHED_GAMES)[];

/** A table as its markup tells it. Only a patience's labels are compared, since the others' hold names. */
const tableOf = ({ page }: Phone) =>
  page.locator('[data-game]').evaluate((table: HTMLElement) => {
    const all = (selector: string) => [...table.querySelectorAll<HTMLElement>(selector)];
    const { game, played } = table.dataset;
    const isPatience = game === 'bisley' || game === 'solohex';
    const columns = all('[data-place]').filter(({ dataset }) => game === 'solohex' && /^\d$/.test(dataset.place!));
    return {
      game,
      played,
      cards: all('[data-card]')
        .map((card) => (isPatience ? card.ariaLabel : card.dataset.card))
        .sort(),
      offered: all('[data-move]')
        .map(({ dataset }) => dataset.move)
        .sort(),
      columns: columns
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map(({ dataset }) => dataset.place),
    };
  });

async function liftAnyCurtain(phone: Phone) {
  if (await phone.page.locator(CURTAIN).isVisible()) return phone.liftCurtain();
  if (!(await phone.page.locator('.curtain').isVisible())) return;
  // The release's curtain is a plain button.
  await phone.tap('.curtain button');
  await phone.page.locator('[data-place]').first().waitFor();
  if (await phone.page.locator('dialog').isVisible()) await phone.tap(phone.button('Continue'));
}

/** Goes by way of home, so that what is read next cannot be the last table. */
async function openFromHome(phone: Phone, hash: string) {
  await phone.open('#/');
  await phone.open(hash);
}

async function visit(phone: Phone, hash: string) {
  await openFromHome(phone, hash);
  await phone.page.locator('[data-place], .curtain').first().waitFor();
  await liftAnyCurtain(phone);
  await phone.still();
}

/** Each stored or linked position, by its hash. A replay is read where it opens, and at its end. */
async function tablesAt(phone: Phone, hashes: readonly string[]) {
  const tables: Record<string, Awaited<ReturnType<typeof tableOf>>[]> = {};
  for (const hash of hashes) {
    await visit(phone, hash);
    tables[hash] = [await tableOf(phone)];
    const slider = phone.page.getByRole('slider');
    const last = (await slider.isVisible()) && (await slider.getAttribute('max'));
    if (!last || Number(last) === (await phone.played())) continue;
    await slider.fill(last);
    await phone.expectPlayed(Number(last));
    await phone.still();
    tables[hash].push(await tableOf(phone));
  }
  return tables;
}

async function pagesOf(phone: Phone) {
  const { page } = phone;
  const read = async (name: string, selector: string) => {
    await phone.open(`#/${name}`);
    await page.locator(selector).first().waitFor();
    return page.locator(selector);
  };
  const chosen = ':checked, [aria-checked="true"]';
  return {
    history: await (await read('history', '.played-head, .played-head + small')).allTextContents(),
    statistics: await (
      await read('statistics', '.figures tbody tr')
    ).evaluateAll((rows) =>
      Object.fromEntries(
        rows.map((row) => {
          const [label, ...values] = [...row.children].map(({ textContent }) => textContent);
          return [`${row.closest('section')!.querySelector('h2')!.textContent}: ${label}`, values.join(' ')];
        }),
      ),
    ),
    settings: await (
      await read('settings', `main :is(${chosen})`)
    ).evaluateAll((controls) => controls.map((control) => (control.closest('label') ?? control).textContent)),
  };
}

/** The release counted no draws, took a record from a game given up, and took bits in the pot for lost. */
function corrected({ history, statistics, settings }: Awaited<ReturnType<typeof pagesOf>>) {
  // Both betting games stand in their first hand, so they have all their bits, and no figure to show yet.
  return {
    history: history.map((line) => line.replace(/\d+ bits$/, '128 bits')),
    statistics: {
      ...Object.fromEntries(Object.entries(statistics).filter(([name]) => !/^(Input\/Output|HexaDecimal):/.test(name))),
      'All games: Draws': '0 0',
      'Go Access!: Draws': '0 0',
      'Go Access!: Most books': '– –',
    },
    // Two switches are new, and on. The release's one choice of colours has become two.
    settings: [...settings, expect.stringMatching(/^Table talk/), 'Four colours in LAN'],
  };
}

async function exportBackup(phone: Phone) {
  await openFromHome(phone, '#/settings');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap(phone.button('Export'))]);
  return readFileSync(await download.path());
}

const byId = (games: readonly SavedGame[]) => Object.fromEntries(games.map((game) => [game.id, game]));

/** Opening a game runs its clock, and stores the reading. */
const withClockRun = (game: SavedGame) => ({
  ...game,
  elapsed: expect.any(Number),
  updatedAt: expect.any(Number),
  revision: expect.any(Number),
});

async function useRelease(phone: Phone) {
  await phone.host.start(releaseDist());
  await phone.readyOffline();
  await chooseSettings(phone);
  await finishGames(phone);
  const replays = (await phone.stored()).map(({ id }) => `#/history/${id}`);
  const links = [];
  for (const id of IDS) {
    await UNFINISHED_GAMES[id](phone);
    links.push({ game: await phone.record(), ...(await shareLinks(phone)) });
  }
  const stored = await tablesAt(phone, [...replays, ...IDS.map((id) => `#/${id}`)]);
  const linked = await tablesAt(
    phone,
    links.flatMap(({ position, whole }) => [position, whole]),
  );
  const pages = await pagesOf(phone);
  const [games, settings] = [await phone.stored(), await phone.stored('settings')];
  return { links, stored, linked, pages, games, settings, backup: await exportBackup(phone) };
}

test(`whatever release ${RELEASE} stored, exported or linked opens unchanged`, async ({ phone }) => {
  const { page } = phone;
  page.setDefaultTimeout(30_000);
  const released = await test.step('the release is installed and played', () => useRelease(phone));
  const storedHashes = Object.keys(released.stored);
  const onScreen: GameId = IDS.at(-1)!;
  expect(released.games).toHaveLength(9);

  await test.step('the update is accepted in mid-game, and the game comes back', async () => {
    await visit(phone, `#/${onScreen}`);
    await phone.host.start();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent('load'), phone.tap(phone.button('Update'))]);
    const script = await page.locator('script[src]').getAttribute('src');
    expect((await fetch(new URL(script!, phone.host.url))).ok, 'the page runs the build under test').toBe(true);
    await phone.host.stop();
    await expect.poll(() => tableOf(phone)).toEqual(released.stored[`#/${onScreen}`][0]);
  });

  await test.step('records, history, statistics and settings are as they were, and are exported so', async () => {
    const { id } = await phone.record();
    const games = byId(released.games.map((game) => (game.id === id ? withClockRun(game) : game)));
    expect(await pagesOf(phone)).toEqual(corrected(released.pages));
    expect(byId(await phone.stored())).toEqual(games);
    expect(await phone.stored('settings')).toEqual(released.settings);
    const exported = JSON.parse((await exportBackup(phone)).toString());
    expect(byId(exported.games)).toEqual(games);
    expect(exported.settings).toMatchObject(JSON.parse(released.backup.toString()).settings);
  });

  await test.step('every game and link shows what it showed, and showing it changes no record', async () => {
    expect(await tablesAt(phone, storedHashes)).toEqual(released.stored);
    expect(await tablesAt(phone, Object.keys(released.linked))).toEqual(released.linked);
    expect(byId(await phone.stored())).toEqual(byId(released.games.map(withClockRun)));
    expect(await phone.stored('aside:')).toEqual([]);
  });

  await test.step('a deal’s link finds its game, which plays on', async () => {
    for (const { game, deal } of released.links) {
      await visit(phone, deal);
      expect(await playTurn(phone, game.game)).toBe(true);
      const { id, moves, cursor } = await phone.record();
      expect([id, moves.slice(0, game.cursor)]).toEqual([game.id, game.moves.slice(0, game.cursor)]);
      expect(cursor).toBeGreaterThan(game.cursor);
    }
  });

  await test.step('the release’s backup fills a new phone', async () => {
    const other = await Phone.start();
    try {
      await other.open('#/settings');
      const file = { name: 'backup.json', mimeType: 'application/json', buffer: released.backup };
      await other.page.locator('input[type=file]').setInputFiles(file);
      await expect(other.page.locator('.import-report[aria-busy="false"]')).not.toHaveText('');
      const unnumbered = released.games.map((game) => ({ ...game, revision: expect.any(Number) }));
      expect(byId(await other.stored())).toEqual(byId(unnumbered));
      expect(await other.stored('settings')).toMatchObject(released.settings);
      expect(await pagesOf(other)).toEqual(corrected(released.pages));
      expect(other.errors).toEqual([]);
    } finally {
      await other.stop();
    }
  });
});
