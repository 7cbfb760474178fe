import { lesson } from '../../src/games/input-output/screen/lesson';
import { playToRuin } from '../support/ruin';
import { ARMED } from './players/betting';
import { armed, playFrom, testBettingGame } from './support/betting';
import { clipped } from './support/in-view';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, moveControl, place, SIZES, test } from './support/test';

testBettingGame('input-output', lesson);

const fromMoves = (phone: Phone, ...moves: string[]) =>
  playFrom(phone, 'input-output', lesson.deal, { seats: 2 }, moves);

test('cards go to the can by tap, flick and drag, and come back, until the button dumps them', async ({ phone }) => {
  await fromMoves(phone, 'check', 'check');
  await phone.tap(card('6c'));
  await phone.flick(card('Am'), place('can'));
  await phone.drag(card('9m'), place('can'));
  await expect(phone.page.locator(moveControl('dump:6c,9m,Am'))).toBeVisible();
  await phone.tap(card('9m'));
  await phone.drag(card('Am'), place('hand'));
  await expect(phone.page.locator(moveControl('dump:6c'))).toBeVisible();
  await expect(phone.page.locator('.surface [data-move]')).toHaveCount(0);
  await phone.expectPlayed(2);
  await phone.tap(armed('dump:6c'));
  await phone.expectPlayed(3);
  expect((await phone.record()).moves[2]).toBe('dump:6c');
});

test('the can takes no more than the limit, and says so', async ({ phone }) => {
  await playFrom(phone, 'input-output', 1, { seats: 6 }, Array(6).fill('check'));
  const held = phone.page.locator(`${place('hand')} ~ [data-card]`);
  for (const left of [6, 5, 4, 4]) {
    await phone.tap(held.last());
    await expect(held).toHaveCount(left);
  }
  await expect(phone.page.locator('.remark')).toContainText('at most 3 cards');
});

test('a double tap makes one move, though another button appears under it', async ({ phone }) => {
  const moves = 'check.bet.call.keep.keep.bet.fold.next.bet.fold';
  await phone.open(`#/input-output?deal=${lesson.deal}&seats=2&length=10&moves=${moves}`);
  await phone.tap(phone.button('Play from here'));
  await phone.page.locator(armed('next')).waitFor();
  await phone.page.clock.install();
  await phone.page.clock.pauseAt(Date.now() + 60_000);
  const point = await phone.pointOf(armed('next'));
  await phone.tap(point);
  await phone.expectPlayed(11);
  await phone.page.clock.runFor(300);
  await phone.tap(point);

  // Nor does a later finger that came down before the button was ready.
  await phone.page.clock.runFor(100);
  await expect(phone.page.locator(moveControl('check'))).toBeDisabled();
  await phone.hold(point, async () => {
    await phone.page.clock.runFor(100);
    await expect(phone.page.locator(moveControl('check'))).toBeEnabled();
  });
  await phone.page.clock.resume();
  await phone.page.locator(ARMED).first().waitFor();
  await phone.expectPlayed(11);
  await phone.tap(point);
  await phone.expectPlayed(12);
});

test('the ranking is one tap away, and a double tap that closes it presses no button beneath', async ({ phone }) => {
  await fromMoves(phone);
  await expect(phone.page.locator('.holding')).toContainText('Binary: two 9s');
  await phone.page.locator(ARMED).first().waitFor();
  await phone.tap('.holding');
  await expect(phone.page.locator('.ranking [aria-current]')).toContainText('13. Binary');
  await phone.still();
  await expectAccessible(phone);
  await phone.resize(SIZES.landscape);
  await phone.doubleTap(armed('bet'), 300);
  await expect(phone.page.locator('dialog')).toHaveCount(0);
  expect((await phone.record()).moves).not.toContain('bet');
});

test('the panel says how good the hand is, and what a dump may make of it, in the same room', async ({ phone }) => {
  await phone.resize(SIZES.small);
  await playFrom(phone, 'input-output', lesson.deal, { seats: 2 }, ['check', 'check']);
  const panel = phone.page.locator('.holding');
  await expect(panel).toContainText(/Beats [1-9]\d% of all hands/);
  const meter = await phone.page.locator('.share-meter').boundingBox();
  for (const name of ['6c', 'Am', 'Cr']) await phone.tap(card(name));
  await expect(panel).toContainText(/\d% to improve most often to double binary/);
  expect(await phone.page.locator('.share-meter').boundingBox()).toEqual(meter);
  expect(await clipped(phone.page, '.holding')).toEqual([]);
  await phone.tap(phone.button('Take back'));
  await expect(panel).toContainText('Binary: two 9s');
});

test('a stack slides from the seat to its bet, and the seat is spoken with all that it shows', async ({ phone }) => {
  await fromMoves(phone);
  await phone.page.locator(armed('bet')).waitFor();
  const slid = await phone.page.evaluateHandle(() => {
    const stacks: Node[] = [];
    const watcher = new MutationObserver((changes) =>
      stacks.push(...changes.flatMap(({ addedNodes }) => [...addedNodes])),
    );
    watcher.observe(document.querySelector('.bit-flights')!, { childList: true });
    return stacks;
  });
  await phone.tap(armed('bet'));
  await expect.poll(() => slid.evaluate((stacks) => stacks.length)).toBe(1);
  await expect(phone.page.locator('.bit-flights .bit-stack')).toHaveCount(0);
  await expect(phone.page.locator(`${place('seat-0')} [data-heap="bet"] svg`)).toBeVisible();
  await expect(phone.page.locator(place('seat-0'))).toHaveAccessibleName(/^\w+ ?, 122 bits, bet 4, 4 bits in front$/);
});

test('a showdown for six says why, fits a small phone, and is still there after a restart', async ({ phone }) => {
  await phone.resize(SIZES.small);
  await playFrom(
    phone,
    'input-output',
    1,
    { seats: 6 },
    ['check', 'keep', 'check'].flatMap((move) => Array(6).fill(move)),
  );
  await phone.saved();
  await phone.restart();
  await expect(phone.page.locator('[data-card]')).toHaveCount(42);
  const verdict = phone.page.locator('.verdict');
  await expect(verdict).toContainText(/wins the pot, 12 bits\. .* beats? /);
  expect(await verdict.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await phone.expectPlayed(18);
});

test('a player who is out of bits has the bots finish, and sees the standings', async ({ phone }) => {
  const { deal, moves } = await playToRuin('input-output');
  await phone.setSettings({ pace: 'slow' });
  await phone.open(`#/input-output?deal=${deal}&seats=3&length=${moves.length}&moves=${moves.join('.')}`);
  await phone.tap(phone.button('Play from here'));
  await phone.tap(phone.button('Finish'));
  await expect(phone.page.locator('.dock button')).toHaveCount(0);
  await phone.tap(
    phone.page.getByRole('dialog', { name: 'Let the bots finish?' }).getByRole('button', { name: 'Finish' }),
  );
  await expect(phone.page.locator('.ending')).toContainText('winner');
  await expect.poll(() => phone.stored('summary:')).toMatchObject([{ status: 'lost', givenUp: false, score: 0 }]);
});
