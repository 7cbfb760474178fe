import { lesson } from '../../src/games/hexadecimal/screen/lesson';
import { armed, playFrom, testBettingGame } from './support/betting';
import { clipped } from './support/in-view';
import { card, expect, expectAccessible, moveControl, place, SIZES, test } from './support/test';

testBettingGame('hexadecimal', lesson);

/** With nothing dumped, two players tie twice, and then one crashes. */
const CRASH_DEAL = 2713;
const TO_THE_SAVES = ['ante', 'ante', 'keep', 'keep', 'check', 'check'];
const TO_THE_SURGE = [...TO_THE_SAVES, 'done', 'done', 'check', 'check'];

test('a save shows its sum, and can be made against any stream card that fits', async ({ phone }) => {
  await playFrom(phone, 'hexadecimal', lesson.deal, { seats: 2 }, TO_THE_SAVES);
  await expect(phone.page.locator('.card.marked')).toHaveCount(4);
  await phone.tap(card('Ec'));
  await expect(phone.page.locator('.remark')).toContainText('Only marked cards');
  await phone.tap(card('Bm'));
  await expect(phone.page.locator(moveControl('save:Bm:3m'))).toContainText('B − 3 = 8, a byte');
  await phone.drag(card('8m'), place('stream-2'));
  await expect(phone.page.locator(moveControl('save:8m:0r'))).toBeVisible();
  await phone.tap(card('0t'));
  await phone.expectPlayed(6);
  await phone.tap(armed('save:8m:0t'));
  await expect(phone.page.locator(card('8m'))).toHaveAccessibleName(/saved to disk: 8 \+ 0 = 8, a byte/);
  await phone.tap('.holding');
  await expect(phone.page.locator('.sums li')).toHaveCount(4);
  await phone.still();
  await expectAccessible(phone);
});

test('two cards combine into one save', async ({ phone }) => {
  await playFrom(phone, 'hexadecimal', lesson.deal, { seats: 2, saves: 'combine' }, TO_THE_SAVES);
  await phone.tap(card('8m'));
  await phone.tap(`${card('5t')}.marked`);
  await expect(phone.page.locator(moveControl('save:8m,5t:3m'))).toContainText('8 + 5 + 3 = 16, a hex');
  await expect(phone.page.locator('.holding')).toContainText(/with this save.* Beats [1-9]\d?% of all hands/);
  await phone.resize(SIZES.small);
  expect(await clipped(phone.page, '.holding')).toEqual([]);
  await phone.tap(armed('save:8m,5t:3m'));
  await phone.expectPlayed(7);
});

test('the surge plays out card by card, goes on after a restart, and can be skipped', async ({ phone }) => {
  await phone.setSettings({ pace: 'slow' });
  await playFrom(phone, 'hexadecimal', lesson.deal, { seats: 2 }, TO_THE_SURGE);
  await expect(phone.page.locator('.verdict')).toContainText(/ = \d+, a /);
  await expect(phone.page.locator('.winnings')).toHaveCount(0);
  await expect.poll(async () => (await phone.record()).screen.step).toBeGreaterThan(1);
  await phone.restart();
  await phone.page.locator('.verdict').waitFor();
  expect(await phone.page.locator('[data-card][aria-label*="saved to disk"]').count()).toBeGreaterThan(1);
  await phone.tap(phone.button('Skip to result').and(phone.page.locator(':enabled')));
  await expect(phone.page.locator('.verdict')).toContainText(/wins the pot, 4 bits/);
  await expect(phone.page.locator('.winnings')).toHaveText('+4');
  await phone.expectPlayed(TO_THE_SURGE.length);
});

test('no header, log, sound or screen reader tells who wins before the surge has played out', async ({ phone }) => {
  const { page } = phone;
  await page.addInitScript(() => {
    OscillatorNode.prototype.stop = () => undefined;
    OscillatorNode.prototype.start = function () {
      sessionStorage.notes = `${sessionStorage.notes ?? ''}${this.frequency.value} `;
    };
  });
  const notes = () => page.evaluate(() => sessionStorage.notes as string);
  await phone.setSettings({ pace: 'slow' });
  await playFrom(phone, 'hexadecimal', lesson.deal, { seats: 2 }, TO_THE_SURGE.slice(0, -1));
  await phone.tap(armed('check'));
  await expect(page.locator('.ticker')).toHaveText('Bob checks. The power surge decides.');
  await expect.poll(notes).toBe('330 ');
  await phone.tap('.ticker');
  await expect(page.getByRole('dialog')).toContainText('Bob shows');
  await expect(page.locator('main')).not.toContainText('wins the pot');
  await phone.tap(phone.button('Close'));
  await phone.tap(phone.button('Skip to result').and(page.locator(':enabled')));
  await expect(page.locator('.ticker')).toContainText('Bob wins the pot');
  await expect(page.getByRole('log')).toContainText('Bob wins the pot');
  await expect.poll(notes).toBe('330 523 784 ');
});

test('a tie goes through the tie-break and Crash & Burn', async ({ phone }) => {
  await phone.setSettings({ pace: 'fast' });
  await playFrom(phone, 'hexadecimal', CRASH_DEAL, { seats: 2 }, TO_THE_SURGE);
  const titles = await phone.page.locator('.verdict').evaluateHandle((verdict) => {
    const seen = new Set<string>();
    const note = () => seen.add(verdict.querySelector('strong')!.innerText.split(' · ')[0]);
    new MutationObserver(note).observe(verdict, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await expect(phone.page.locator('.verdict')).toContainText('Nobody else survived Crash & Burn.', { timeout: 60_000 });
  expect(await titles.evaluate((seen) => [...seen])).toEqual(expect.arrayContaining(['Tie-break', 'Crash & Burn']));
});

test('with “always ante” the player is dealt in unasked', async ({ phone }) => {
  await phone.setSettings({ pace: 'fast', aids: { alwaysAnte: true } });
  await phone.open('#/hexadecimal?deal=1');
  await expect.poll(() => phone.played()).toBeGreaterThan(0);
  const { moves, automatic } = await phone.record();
  expect([moves[0], automatic[0]]).toEqual(['ante', 0]);
});

test('the curtain lifts with no recap of a single short move', async ({ phone }) => {
  await playFrom(phone, 'hexadecimal', lesson.deal, { seats: 2 }, []);
  await phone.tap(armed('ante'));
  await phone.liftCurtain('leave');
  await expect(phone.page.locator('dialog')).toHaveCount(0);
});
