import { GAMES } from '../../src/games/catalog';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, place, SIZES, test } from './support/test';

const PAGES = ['', 'daily', 'tally', 'history', 'statistics', 'deck', 'glossary', 'settings', 'about', 'no-such-page'];
const RULES = GAMES.map(({ id }) => `${id}/rules`);
const TABLES = GAMES.flatMap(({ id }) => [`${id}?deal=1`, `${id}/lesson`]);

async function visit(phone: Phone, route: string) {
  await phone.open(`#/${route}`);
  await phone.page.locator('main:not(.waiting, .unread, #splash)').waitFor();
  await phone.still();
}

for (const theme of ['light', 'dark'] as const)
  test(`axe finds no violation in the ${theme} theme`, async ({ phone }) => {
    await phone.setSettings({ theme, reducedMotion: true, pace: 'slow' });
    for (const route of [...PAGES, ...RULES, ...(theme === 'light' ? TABLES : [])]) {
      await visit(phone, route);
      await test.step(route, () => expectAccessible(phone));
    }
    await phone.openGame('#/go-access?deal=1');
    for (const name of ['Menu', /^Players, options/]) {
      await phone.tap(phone.button(name));
      await expectAccessible(phone);
    }
  });

test('with text at 200% on a small phone, no page scrolls sideways and no table scrolls at all', async ({ phone }) => {
  await phone.resize(SIZES.small);
  await phone.cdp.send('Page.enable');
  await phone.cdp.send('Page.setFontSizes', { fontSizes: { standard: 32, fixed: 26 } });
  for (const route of [...PAGES, ...RULES, ...TABLES]) {
    await visit(phone, route);
    const { scrollWidth, scrollHeight, fontSize } = await phone.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { scrollWidth, scrollHeight, fontSize: getComputedStyle(document.body).fontSize };
    });
    expect([fontSize, scrollWidth], route).toEqual(['32px', SIZES.small.width]);
    if (TABLES.includes(route)) expect(scrollHeight, route).toBe(SIZES.small.height);
  }
});

test('settings change the cards, the layout and the motion, and are kept', async ({ phone }) => {
  const { page } = phone;
  const observed = async () => {
    await phone.openGame('#/solohex?deal=468902');
    const face = page.locator(`${card('Er')} svg`);
    const stock = (await page.locator(place('stock')).boundingBox())!.x;
    return {
      stock,
      drawing: await face.innerHTML(),
      colour: await face.evaluate((svg) => getComputedStyle(svg).color),
    };
  };
  const before = await observed();
  await phone.open('#/settings');
  for (const name of [/Four-colour/, /Decimal values/, /Left-handed/, /Reduced motion/])
    await phone.tap(page.getByRole('switch', { name }));
  await expect.poll(() => phone.stored('settings')).toMatchObject([{ reducedMotion: true }]);
  await page.reload();
  const changed = await observed();
  expect(changed.stock).toBeLessThan(before.stock);
  expect(changed.drawing).not.toBe(before.drawing);
  expect(changed.colour).not.toBe(before.colour);

  await page.evaluate(
    () =>
      void (Element.prototype.animate = () => {
        throw new Error('Something moved.');
      }),
  );
  await phone.tap(card('Dt'));
  await expect.poll(() => phone.played()).toBeGreaterThan(0);
});

test('sounds and vibration can be switched off', async ({ phone }) => {
  await phone.page.addInitScript(() => {
    navigator.vibrate = () => Boolean((sessionStorage.felt = 'yes'));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => void (sessionStorage.heard = 'yes');
  });
  for (const on of [false, true]) {
    await phone.setSettings({ sound: on, vibration: on });
    await phone.openGame('#/solohex?deal=468902');
    await phone.tap(place('stock'));
    await expect(phone.page.getByRole('log')).toContainText(on ? 'the 3 of Mice' : 'the Access Key');
    await expect
      .poll(() => phone.page.evaluate(() => ({ ...sessionStorage })))
      .toEqual(on ? { felt: 'yes', heard: 'yes' } : {});
    await phone.saved();
  }
});

test('a tap on jargon explains it', async ({ phone }) => {
  await phone.open('#/solohex/rules');
  await phone.tap(phone.button('Zip').first());
  await expect(phone.page.getByRole('dialog', { name: 'Zip' })).toContainText('this deck’s ace');
});
