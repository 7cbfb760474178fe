import { playTurn } from './players';
import type { Phone } from './support/phone';
import { expect, SIZES, test } from './support/test';

const focusedIn = ({ page }: Phone) =>
  page.evaluate(() =>
    document.activeElement === document.body ? 'browser' : document.activeElement!.closest('dialog')?.ariaLabel,
  );

for (const browser of ['with', 'without'])
  test(`${browser} popovers, a sheet keeps the keyboard and a screen reader to itself, and hands the focus back`, async ({
    phone,
  }) => {
    const { page } = phone;
    if (browser === 'without') await page.addInitScript('delete HTMLElement.prototype.showPopover');
    await phone.openGame('#/bisley?deal=1');
    await phone.button('Menu').press('Enter');
    await expect(phone.button('Close')).toBeFocused();
    await expect(phone.button('Undo')).toHaveCount(0);
    for (const key of ['Shift+Tab', 'Tab'])
      for (let presses = 0; presses < 20; presses++) {
        await page.keyboard.press(key);
        expect(['Bisley', 'browser']).toContain(await focusedIn(phone));
      }
    await phone.button(/^Give up/).press('Enter');
    expect(await focusedIn(phone)).toBe('Give up this game?');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(phone.button('Menu')).toBeFocused();
  });

test('of two sheets, the upper one is heard and closed first', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/go-access?deal=1');
  await playTurn(phone, 'go-access');
  await phone.tap('.ticker');
  await phone.tap('dialog .term');
  await expect(page.locator('dialog')).toHaveCount(2);
  await expect(phone.button('Close')).toHaveCount(1);
  await phone.tap({ x: 20, y: 20 });
  await expect(page.locator('dialog')).toHaveCount(1);
  await expect(page.getByRole('dialog', { name: /^Log/ })).toBeVisible();
  await expect(phone.button('Menu')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(phone.button('Menu')).toHaveCount(1);
});

test('a button is pressed once by a tap, quick or slow, and not by a scroll or a finger that slides off', async ({
  phone,
}) => {
  const { page } = phone;
  await phone.resize(SIZES.small);
  await phone.openGame('#/solohex?deal=2');
  for (let draws = 0; draws < 3; draws++) await phone.tap('[data-move="draw"]');
  const played = await phone.played();
  await page.evaluate(() => addEventListener('click', () => (document.title += '!')));
  await phone.tap(phone.button('Undo'));
  await phone.hold(phone.button('Redo'), () => page.waitForTimeout(420));
  await phone.swipe(await phone.pointOf(phone.button('Undo')), -60);
  await page.waitForTimeout(500);
  await phone.expectPlayed(played);
  expect(await page.title()).toMatch(/[^!]!!$/);

  await phone.tap(phone.button('Menu'));
  await phone.drag(phone.button(/^Give up/), { x: 160, y: 120 });
  await expect(page.getByRole('dialog', { name: 'Solohex' })).toBeVisible();
});

test('the focus has a ring after a key, and none after a touch', async ({ phone }) => {
  await phone.openGame('#/bisley?deal=1');
  await phone.tap(phone.button('Menu'));
  await expect(phone.button('Close')).toBeFocused();
  await expect(phone.button('Close')).toHaveCSS('outline-style', 'none');
  await phone.page.keyboard.press('Tab');
  await expect(phone.page.locator(':focus')).toHaveCSS('outline-style', 'solid');
});
