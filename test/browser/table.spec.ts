import { GAMES } from '../../src/games/catalog';
import { playTurn } from './players';
import type { Phone } from './support/phone';
import { expect, moveControl, place, test } from './support/test';

/** The cards that a player can see and that are not drawn as what they are. */
const wronglyDrawn = ({ page }: Phone) =>
  page.locator('.surface > .card').evaluateAll((cards: HTMLElement[]) => {
    const coveredBy = (card: HTMLElement) =>
      cards.filter(({ style }) => style.transform === card.style.transform && +style.zIndex > +card.style.zIndex);
    const sidesOf = (card: HTMLElement) =>
      [...card.children].map((side) => side.className + (side.firstChild?.nodeName ?? '')).join();
    return cards
      .filter((card) => coveredBy(card).length < 2 && sidesOf(card) !== (card.matches('.up') ? 'facesvg' : 'back'))
      .map((card) => `${card.ariaLabel}: ${sidesOf(card)}`);
  });

for (const { id } of GAMES)
  test(`${id}: every card in sight is drawn, after moves and after quick undos`, async ({ phone }) => {
    await phone.setSettings({ pace: 'fast' });
    await phone.openGame(`#/${id}?deal=2`);
    for (let turn = 0; turn < 6; turn++) await playTurn(phone, id);
    await expect.poll(() => wronglyDrawn(phone)).toEqual([]);
    for (const key of 'zzzZzZZzzz') await phone.page.keyboard.press(key === 'z' ? 'z' : 'Shift+Z');
    await expect.poll(() => wronglyDrawn(phone)).toEqual([]);
    await expect(phone.page.locator('.card.up > .face > svg').first()).toBeAttached();
  });

test('a deep pile draws only its top, and turns over whole', async ({ phone }) => {
  await phone.setSettings({ aids: { safeFoundations: false } });
  await phone.openGame('#/solohex?deal=2&draw=3');
  const stock = phone.page.locator('.card[aria-label*="the stock"]');
  const size = await stock.count();
  expect(await stock.locator('.back').count()).toBeLessThan(size / 4);
  while ((await stock.count()) > 0) await phone.tap(moveControl('draw'));
  await expect.poll(() => wronglyDrawn(phone)).toEqual([]);
  await phone.tap(place('stock'));
  await expect(stock).toHaveCount(size);
  await expect.poll(() => wronglyDrawn(phone)).toEqual([]);
  await phone.tap(phone.button('Undo'));
  await expect(stock).toHaveCount(0);
  await expect.poll(() => wronglyDrawn(phone)).toEqual([]);
});
