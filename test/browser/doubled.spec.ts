import { seededRandom, shuffled } from '../../src/engine/random';
import type { GameId } from '../../src/games/catalog';
import type { SavedGame } from '../../src/storage/record';
import { playTurn } from './players';
import { fillHistory } from './support/history';
import type { Phone } from './support/phone';
import { expect, test } from './support/test';

function doubleEveryTap(phone: Phone, seed: number) {
  const random = seededRandom(seed);
  phone.doubling = () => ({ x: 8 * random() - 4, y: 8 * random() - 4, gap: 30 + 270 * random() ** 3 });
}

const ownMoves = ({ moves, automatic }: SavedGame) => moves.filter((_, index) => !automatic.includes(index));

const GAMES: [game: GameId, query: string, turns: number][] = [
  ['bisley', 'deal=1', Infinity],
  ['input-output', 'deal=1&seats=2&hands=4', Infinity],
  ['solohex', 'deal=2', 12],
  ['lan', 'deal=39&seat=1', 6],
  ['go-access', 'deal=1', 6],
  ['hexadecimal', 'deal=1&seats=2', 6],
];

for (const [game, query, turns] of GAMES)
  test(`${game}: with every tap doubled, each turn of ${turns === Infinity ? 'a whole game' : turns} makes one move`, async ({
    phone,
  }) => {
    await phone.setSettings({ pace: 'fast', reducedMotion: true });
    await phone.openGame(`#/${game}?${query}`);
    doubleEveryTap(phone, 1);
    let [turn, made] = [0, 0];
    for (; turn < turns && (await playTurn(phone, game)); turn++) {
      const record = await phone.record();
      const added = ownMoves(record).slice(made);
      made += added.length;
      // Each tap on the stock draws.
      expect(added, `turn ${turn}`).toEqual(added[0] === 'draw' ? ['draw', 'draw'] : [expect.any(String)]);
      expect(record).toMatchObject({ cursor: record.moves.length, assisted: false });
    }
    expect(turn).toBeGreaterThan(5);
  });

/** A route, and what to tap there first. */
const SCENES: [route: string, opener?: string][] = [
  [''],
  ['', '.home-links button'],
  ['daily'],
  ['history'],
  ['history', 'main li button'],
  ['statistics'],
  ['deck'],
  ['glossary'],
  ['settings'],
  ['about'],
  ['bisley?deal=0'],
  ['solohex/rules'],
  ['bisley/lesson'],
  ['bisley?deal=1&length=1&moves=2-10'],
  ['bisley?deal=1'],
  ['bisley?deal=1', '.tool'],
];
const CONTROLS = ':is(a, summary, button:enabled):not(.surface *):visible';
/** Of a list of like controls, such as the calendar's days, so many are tapped. */
const MOST_ALIKE = 2;

/** Opens a route afresh, as a link in the app does, even if it is on screen. */
async function arriveAt({ page }: Phone, route: string) {
  const left = await page.evaluateHandle((href) => {
    const main = document.querySelector('main');
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
    link.click();
    link.remove();
    return main;
  }, `#/${route}`);
  await page.waitForFunction((old) => !old?.isConnected && document.querySelector('main:not(.waiting, .unread)'), left);
}

test('with every tap doubled, each control of each page is pressed once', async ({ phone }) => {
  const { page } = phone;
  page.setDefaultTimeout(20_000);
  await phone.declineBrowserDialogs();
  await phone.setSettings({ reducedMotion: true });
  await fillHistory(phone);
  const clicked = await page.evaluateHandle(() => {
    const controls: Element[] = [];
    // A click that a handler makes, as on a file field, is no tap.
    const note = ({ target }: Event) => (target as Element).checkVisibility() && controls.push(target as Element);
    addEventListener('click', note, true);
    return controls;
  });
  doubleEveryTap(phone, 2);

  for (const [route, opener] of SCENES) {
    const controls = opener ? page.locator('dialog').locator(CONTROLS) : page.locator(CONTROLS);
    const enter = async () => {
      await arriveAt(phone, route);
      // A notice lies over the top of the page.
      await phone.button('Dismiss').evaluateAll((all: HTMLElement[]) => all.forEach((one) => one.click()));
      if (opener) await page.locator(opener).first().press('Enter');
      await controls.first().waitFor();
      await clicked.evaluate((all) => void all.splice(0));
    };
    await enter();
    const kinds = await controls.evaluateAll((all) =>
      all.map((one) => [one.className, one.parentElement!.className, one.querySelector('.icon')?.innerHTML].join()),
    );
    const order = shuffled([...kinds.keys()], seededRandom(3));
    const chosen = order.filter(
      (index, at) => order.slice(0, at).filter((other) => kinds[other] === kinds[index]).length < MOST_ALIKE,
    );
    for (const index of chosen) {
      const control = controls.nth(index);
      const [name, repeats] = await control.evaluate((one) => [
        one.ariaLabel ?? one.textContent,
        one.hasAttribute('data-repeats'),
      ]);
      await phone.tap(control);
      // The browser clicks a link a moment after the finger lifts.
      await page.waitForFunction((all) => all.length > 0, clicked);
      await phone.still();
      expect(await clicked.evaluate((all) => all.length), `#/${route}: ${name}`).toBe(repeats ? 2 : 1);
      await enter();
    }
  }
});
