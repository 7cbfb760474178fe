import { rules, type State } from '../../src/games/solohex/rules';
import { offersOf } from '../../src/games/solohex/screen/offers';
import { searches } from '../../src/games/solohex/solver/searches';
import { after } from '../support/play';
import { gripOf, take } from './players/patience';
import { pressUntil } from './support/keys';
import { card, expect, expectAccessible, moveControl, place, SIZES, test } from './support/test';

const UNAIDED = { aids: { safeFoundations: false }, reducedMotion: true };

/** The offers that lead from a deal to where the rest is a done deal. */
function offersToWin(deal: number) {
  let state: State = rules.start({ deal });
  const solution = searches.demonstrate(state);
  if (solution.verdict !== 'solved') throw new Error(`Deal ${deal} was not solved.`);
  const offers = [];
  for (const move of solution.moves) {
    if (rules.finish!(state.view)) break;
    offers.push(offersOf(state.view).find((offer) => offer.move === move)!);
    state = after(rules, state, move);
  }
  return offers;
}

test('holding the stock turns cards until one can be played', async ({ phone }) => {
  await phone.setSettings(UNAIDED);
  await phone.openGame('#/solohex?deal=468902');
  await phone.tap(moveControl('draw'));
  await phone.hold(place('stock'), async () => {
    await phone.expectPlayed(6);
    await phone.page.waitForTimeout(600);
  });
  expect(await phone.played()).toBe(6);
  await expect(phone.page.locator(card('3r'))).toHaveAttribute('data-move', 'w-4');
});

test('a seen card is drawn up to, or played, in one step, which outlasts a reload', async ({ phone }) => {
  const { page } = phone;
  const seen = (name: string) => `.card[aria-label^="${name}, seen"]`;
  await phone.setSettings({ aids: UNAIDED.aids });
  await phone.resize(SIZES.small);
  await phone.open(`#/solohex?deal=468902&length=60&moves=${Array(60).fill('draw').join('.')}`);
  await phone.tap(phone.button('Play from here'));
  await phone.saved();
  await expectAccessible(phone);

  // The sixth card, by way of a redeal. The second half of the double tap does not play it.
  await phone.doubleTap(seen('3 of RAMs'));
  await expect(page.locator(card('3r'))).toHaveAttribute('data-move', 'w-4');
  expect((await phone.record()).moves).toEqual(Array(67).fill('draw'));
  await page.reload();
  await phone.tap(phone.button('Undo'));
  await phone.expectPlayed(60);
  await phone.tap(phone.button('Redo'));
  await phone.expectPlayed(67);
  await phone.tap(seen('3 of RAMs'));
  await phone.expectPlayed(68);

  await phone.drag(seen('Access Key'), place(5));
  await expect(page.locator(seen('Access Key'))).toHaveCount(0);
  await phone.tap(phone.button('Undo'));
  await phone.expectPlayed(68);

  await page.locator(seen('Access Key')).focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.locator(':focus')).toHaveAttribute('aria-label', '3 of Mice, seen, the latest drawn');
});

test('a card is played from a spread column', async ({ phone }) => {
  await phone.setSettings(UNAIDED);
  await phone.openGame('#/solohex?deal=468902&stacks=loose');
  await phone.hold(card('Fr'), () => phone.page.locator('.loupe').waitFor());
  await expectAccessible(phone);
  await phone.tap(phone.page.locator('.loupe').getByRole('button', { name: 'D of CRTs' }));
  await expect.poll(async () => (await phone.record()).moves).toEqual(['2-3']);
  await expect(phone.page.locator('.loupe')).toBeHidden();
});

test('columns are rearranged by their handles, keep their names and stay so', async ({ phone }) => {
  const leftOf = async (column: number) => (await phone.page.locator(place(column)).boundingBox())!.x;
  await phone.openGame('#/solohex?deal=468902');
  const [first, third] = [await leftOf(1), await leftOf(3)];
  await phone.drag(await phone.pointOf(place('grip-1')), place(3));
  await expect.poll(async () => (await phone.record()).screen).toEqual({ order: [2, 1, 0, 3, 4, 5] });
  await phone.page.reload();
  expect([await leftOf(1), await leftOf(3), await phone.played()]).toEqual([third, first, 0]);
  await phone.drag(card('Dt'), card('Er'));
  await expect.poll(async () => (await phone.record()).moves[0]).toBe('2-3');
});

test('the page holds nothing of a face-down card', async ({ phone }) => {
  const faceDown = () => phone.page.locator('.card.down').evaluateAll((cards) => cards.map((one) => one.outerHTML));
  await phone.openGame('#/solohex?deal=1');
  const first = await faceDown();
  await phone.openGame('#/solohex?deal=2');
  expect(first).toHaveLength(66);
  expect(await faceDown()).toEqual(first);
});

test('a game is won by touch, with a restart offline, and its done deal plays out', async ({ phone }) => {
  const offers = offersToWin(1);
  await phone.setSettings(UNAIDED);
  await phone.readyOffline();
  await phone.host.stop();
  await phone.resize(SIZES.small);
  await phone.openGame('#/solohex?deal=1');
  for (const offer of offers.slice(0, 30)) await take(phone, offer);
  const reached = await phone.position();
  await phone.saved();
  await phone.restart();
  await expect.poll(() => phone.position()).toEqual(reached);
  for (const offer of offers.slice(30)) await take(phone, offer);
  await phone.tap(phone.button('Finish'));
  await expect(phone.page.getByRole('heading', { name: 'You win!' })).toBeVisible();
});

test('a game is won by keyboard alone', async ({ phone }) => {
  const { page } = phone;
  await phone.setSettings(UNAIDED);
  await phone.openGame('#/solohex?deal=1');
  for (const [index, offer] of offersToWin(1).entries()) {
    await pressUntil(page, 'Tab', gripOf(offer));
    const isOnePress = (await page.locator(gripOf(offer)).getAttribute('data-move')) === offer.move;
    await page.keyboard.press(isOnePress ? 'Enter' : 'Shift+Enter');
    if (!isOnePress) {
      await pressUntil(page, 'Tab', place(offer.target));
      await page.keyboard.press('Enter');
    }
    await phone.expectPlayed(index + 1);
  }
  await pressUntil(page, 'Tab', '.tool.primary');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
});
