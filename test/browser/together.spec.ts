// Real browsers, each with its own profile and network namespace, and no web server.
import { test as base } from '@playwright/test';
import type { GameId } from '../../src/games/catalog';
import { VERSION } from '../../src/together/code';
import { playTogether, whoseTurn } from './players/together';
import { Network } from './support/network';
import { CODE, CODE_ENTRY, HostInside, NetworkedPhone, START } from './support/networked-phone';
import { expect, expectAccessible, test as alone } from './support/test';

const settings = { pace: 'fast', reducedMotion: true, sound: false } as const;

const test = base.extend<{
  network: Network;
  newPhone: (kit?: Parameters<typeof NetworkedPhone.on>[1]) => Promise<NetworkedPhone>;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  network: async ({}, use) => {
    const obstacle = Network.obstacle();
    if (obstacle) console.warn(`Skipped. ${obstacle}`);
    base.skip(obstacle !== undefined, obstacle);
    const network = new Network();
    await use(network);
    network.remove();
  },
  newPhone: async ({ network }, use, info) => {
    const phones: NetworkedPhone[] = [];
    await use(async (kit) => phones[phones.push(await NetworkedPhone.on(network, { settings, ...kit })) - 1]);
    for (const [index, phone] of phones.entries()) {
      if (info.status !== 'passed')
        await phone.page.screenshot({ path: info.outputPath(`${index}.png`) }).catch(String);
      await phone.stop();
    }
    expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

const news = ({ page }: NetworkedPhone) => page.locator('.joining-news');
const table = ({ page }: NetworkedPhone) => page.locator('[data-game]');

async function deal(phones: NetworkedPhone[], game: GameId, options: string) {
  await phones[0].open(`#/${game}/host?${options}`);
  await phones[0].tap(`.deal-bar ${START}`);
  for (const phone of phones) await expect(table(phone)).toHaveAttribute('data-game', game);
}

/** Plays to the end, where every phone must have the whole game, from its own seat. */
async function finish(phones: NetworkedPhone[], game: GameId) {
  await playTogether(phones, game);
  const { id, deal, moves } = await phones[0].record();
  for (const [seat, phone] of phones.entries()) {
    await phone.expectPlayed(moves.length);
    await expect.poll(() => phone.stored(`game:${id}`)).toMatchObject([{ deal, moves, seat }]);
    expect(await phone.stored(`summary:${id}`)).toMatchObject([{ status: expect.not.stringMatching('playing') }]);
  }
  return id;
}

test('a group joins by camera, and plays all four games through a drop and a killed host', async ({
  network,
  newPhone,
}) => {
  const phones = [await newPhone(), await newPhone(), await newPhone()];
  const [host, ada, bob] = phones;
  const pair = [host, ada];

  await test.step('join', async () => {
    await host.tap(host.button('Play with people'));
    await host.tap(host.page.getByRole('link', { name: 'Host a table' }));
    expect((await host.code()).length).toBeLessThanOrEqual(150);
    for (const [guest, name] of [
      [ada, 'Ada'],
      [bob, '<b>Bob'],
    ] as const) {
      await guest.open('#/join');
      await guest.page.getByLabel('Your name').fill(name);
      await guest.join(host);
      await expect(host.page.getByRole('list', { name: 'Seats' })).toContainText(name);
    }
    for (const phone of pair) await expectAccessible(phone);
  });

  await test.step('LAN, with a guest who is out of reach for a while, and one who is killed', async () => {
    await deal(phones, 'lan', 'hands=1');
    await playTogether(phones, 'lan', 1);
    network.setInReach(ada.namespace, false);
    await expect(bob.button('Ada is away')).toBeVisible();
    await expect(ada.button('Rejoin')).toBeVisible();
    network.setInReach(ada.namespace, true);
    await expect(host.page.locator('.absence, dialog')).toHaveCount(0);
    await playTogether(phones, 'lan', 1);

    const position = await bob.position();
    await bob.restart();
    await bob.open('#/join');
    await bob.join(host);
    await expect.poll(() => bob.position()).toEqual(position);
    await expect(host.page.locator('.absence, dialog')).toHaveCount(0);
    await bob.tap(bob.button('Home'));
    await expect(bob.page.locator('.way-back')).toContainText('LAN is on');
    await host.tap(host.button(/Bob is away/));
    await host.tap(host.button('Let a bot play'));
    await playTogether(pair, 'lan');
    await bob.tap(bob.button('Go back'));
    await finish(phones, 'lan');
    await bob.tap(bob.button('Menu'));
    await bob.tap(bob.button('Leave the table'));
  });

  await test.step('Input/Output, with a host that is killed', async () => {
    await deal(pair, 'input-output', 'seats=2&hands=4');
    await playTogether(pair, 'input-output', 3);
    await expect(ada.page.locator('.toolbar.busy')).toHaveCount(0);
    const { id, deal: number, cursor } = await host.record();
    await host.restart();
    await ada.tap(ada.button('Rejoin'));
    await ada.join(host);
    for (const phone of pair) await phone.expectPlayed(cursor);
    const pages = ['#/', '#/history', ...['history', 'review', 'compare'].map((page) => `#/${page}/${id}`)];
    for (const hash of [...pages, '#/input-output']) {
      await host.open(hash);
      await expect(host.page.locator('body')).toContainText(/Between phones|only once it is over|Skip/);
      expect(await host.page.content()).not.toContain(String(number));
    }
    await finish(pair, 'input-output');
  });

  await test.step('HexaDecimal', async () => {
    await deal(pair, 'hexadecimal', 'seats=2&hands=4');
    await finish(pair, 'hexadecimal');
  });

  await test.step('Go Access!, and a guest’s replay', async () => {
    await deal(pair, 'go-access', 'seats=2');
    await whoseTurn(pair, 'go-access');
    const hand = await ada.position();
    const id = await finish(pair, 'go-access');
    await expect(ada.page.locator('.ending')).toContainText('is in your history');
    await expectAccessible(ada);
    await ada.open(`#/history/${id}`);
    await expect.poll(() => ada.position()).toEqual(hand);
  });
});

test('every failure to join is named, and a pasted code or a link will do', async ({ network, newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone({ hasCamera: false })];
  await host.page.evaluate(() => {
    const lock = { release: async () => void (document.body.dataset.awake = 'no') } as WakeLockSentinel;
    navigator.wakeLock.request = async () => ((document.body.dataset.awake = 'yes'), lock);
  });
  await host.open('#/lan/host');
  await guest.open('#/join');
  const invitation = await host.code();
  await expect(guest.page.locator('.viewfinder')).toContainText('The camera was refused');
  await guest.paste(invitation.slice(0, -9));
  await expect(news(guest)).toContainText('cut off');
  await guest.paste(invitation.replace(`Nib${VERSION}`, `Nib${VERSION + 1}`));
  await expect(news(guest)).toContainText('this phone must update');
  await host.paste(invitation);
  await expect(news(host)).toContainText('a host needs a reply');
  await expectAccessible(guest);

  network.setInReach(guest.namespace, false);
  await guest.paste(`Come and play: ${invitation}!`);
  const reply = await guest.code();
  await host.paste(reply);
  await expect(news(host)).toContainText('its guests apart', { timeout: 15_000 });
  await expect(news(guest)).toContainText('its guests apart');
  await host.paste(reply);
  await expect(news(host)).toContainText('has been used');

  network.setInReach(guest.namespace, true);
  await guest.page.goto('about:blank');
  await guest.page.goto(await host.code());
  await host.paste(await guest.code());
  await expect(guest.page.getByRole('heading', { name: 'At the table' })).toBeVisible();
  await expect(host.page.locator('body')).toHaveAttribute('data-awake', 'yes');
  await host.tap(host.button('Close the table'));
  await expect(host.page.locator('body')).toHaveAttribute('data-awake', 'no');
  await expect(guest.page.getByRole('alert')).toContainText('The host has closed the table');

  // Now the one with no camera is the host, and at first the other's is not open either.
  await guest.open('#/lan/host');
  await host.page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error('In use'))));
  await host.open('#/join');
  await host.paste(await guest.code());
  await expect(news(host)).toContainText('Neither phone has its camera open');
  await host.page.reload();
  await host.join(guest, 'paste');
});

test('Firefox joins as a guest, and plays', async ({ network, newPhone }) => {
  const host = await newPhone();
  const firefox = await new HostInside(network.add(), 'firefox').start();
  const found = (selector: string, part = 'tagName') =>
    firefox.evaluate(`document.querySelector('${selector}')?.${part}`);
  const once = async (selector: string, action: string) => {
    await expect.poll(() => found(selector), { message: selector }).toBeTruthy();
    return found(selector, action);
  };
  try {
    await host.open('#/lan/host');
    await firefox.evaluate(`location.hash = '#/join'`);
    await once(CODE_ENTRY, `setRangeText(${JSON.stringify(await host.code())})`);
    await once(CODE_ENTRY, 'form.requestSubmit()');
    await host.paste(String(await once(CODE, 'dataset.code')));
    await expect(news(host)).toContainText('has joined');
    await host.tap(START);
    await playTogether([host], 'lan', 1);
    await once('[data-call="pass"]:enabled', 'click()');
    await once('.primary[data-move="pass"]:enabled', 'click()');
    await expect.poll(async () => (await host.record()).moves.slice(0, 2)).toEqual(['pass', 'pass']);
    await once('[data-played="4"]', 'tagName');
  } finally {
    await firefox.stop();
  }
});

alone('a browser with no WebRTC is told so', async ({ phone }) => {
  for (const hash of ['#/join', '#/input-output/host?seats=2']) {
    await phone.open(hash);
    await expect(phone.page.getByRole('alert')).toContainText('WebRTC is missing');
  }
});
