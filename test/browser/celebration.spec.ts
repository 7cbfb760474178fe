import { rules } from '../../src/games/bisley/rules';
import { solve } from '../../src/games/bisley/solver';
import type { Phone } from './support/phone';
import { expect, test } from './support/test';

const showOf = ({ page }: Phone) => page.locator('.celebration');
const resultOf = ({ page }: Phone) => page.getByRole('region', { name: 'You win!' });

/** Wins a game of Bisley from its last move. */
async function win(phone: Phone) {
  const solution = solve(rules.start({ deal: 1 }), { nodes: 50_000 });
  if (solution.verdict !== 'solved') throw new Error('The deal was not solved.');
  const moves = solution.moves.slice(0, -1);
  await phone.open(`#/bisley?deal=1&length=${moves.length}&moves=${moves.join('.')}`);
  await phone.tap(phone.button('Play from here'));
  await phone.tap(phone.button('Finish'));
  await expect(resultOf(phone)).toBeFocused();
}

test.beforeEach(async ({ phone }) => {
  // A show waits to be let go, so that a busy machine cannot miss it.
  await phone.page.addInitScript(() =>
    new MutationObserver(() => document.querySelector('.celebration')?.getAnimations()[0].pause()).observe(document, {
      childList: true,
      subtree: true,
    }),
  );
  await phone.setSettings({ aids: { safeFoundations: false } });
});

test('a touch, a click or a key skips a celebration, and presses nothing under it', async ({ phone }) => {
  const { page } = phone;
  const newDeal = phone.button('New deal');
  const skips = [
    () => phone.doubleTap(newDeal),
    () => phone.pointOf(newDeal).then(({ x, y }) => page.mouse.click(x, y)),
    () => newDeal.press('Enter'),
  ];
  for (const skip of skips) {
    await win(phone);
    await expect(showOf(phone)).toBeVisible();
    const { id } = await phone.record();
    await skip();
    await expect(showOf(phone)).toHaveCount(0);
    await phone.still();
    await expect(resultOf(phone)).toHaveCSS('opacity', '1');
    expect((await phone.record()).id).toBe(id);
  }
});

test('a celebration ends by itself, plays only once, and is dropped by reduced motion', async ({ phone }) => {
  await win(phone);
  await showOf(phone).evaluate((show) => show.getAnimations()[0].finish());
  await expect(showOf(phone)).toHaveCount(0);
  const comebacks = [
    async () => {
      await phone.tap(phone.button('Close'));
      await phone.tap(phone.button('Result'));
    },
    () => phone.saved().then(() => phone.page.reload()),
    () => phone.setSettings({ reducedMotion: true, aids: { safeFoundations: false } }).then(() => win(phone)),
  ];
  for (const comeBack of comebacks) {
    await comeBack();
    await expect(resultOf(phone)).toBeFocused();
    await expect(showOf(phone)).toHaveCount(0);
  }
});
