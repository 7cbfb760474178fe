import type { Player } from '../../src/storage/record';
import { PLAYABLE, takeTurn, varied } from './players/go-access';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, moveControl, place, SIZES, test } from './support/test';

/** Three seats. Seat 0 holds three Ds, a 5, a B, a Viper and a Worm; seat 1 has the last D, and seat 2 a Bug but no 5. */
const KNOWN_DEAL = '#/go-access?deal=86978&seats=3';
/** Two seats. Seat 0 holds the key and draws the punch; seat 1 holds a card of each of seat 0’s other books. */
const SHORT_DEAL = 3011961;
/** With six seats, few of a game’s asks are the person’s. */
const FULL_TABLE = '#/go-access?deal=3&seats=6';

const summary = ({ page }: Phone) => page.locator('.ending');

async function accessible(phone: Phone) {
  await phone.still();
  await expectAccessible(phone);
}

async function ask(phone: Phone, name: string, seat: number) {
  await phone.tap(card(name));
  await expect(phone.page.locator(card(name))).toHaveAttribute('aria-pressed', 'true');
  await phone.tap(place(`seat-${seat}`));
  await expect(phone.page.locator('.place.lit')).toHaveCount(0);
}

/** Starts a game from the set-up sheet. */
async function setUp(phone: Phone, deal: number, seats: Player[]) {
  const { page } = phone;
  await phone.setSettings({ pace: 'fast' });
  await phone.openGame(`#/go-access?deal=1&seats=${seats.length}`);
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('Players, options or deal…'));
  await phone.tap(page.getByRole('radio', { name: String(seats.length) }));
  for (const [seat, { name, kind }] of seats.entries()) {
    await page.getByLabel(`Seat ${seat + 1}: name`).fill(name);
    await page.getByLabel(`Seat ${seat + 1}: played by`).selectOption(kind);
  }
  await page.getByLabel('Deal number').fill(String(deal));
  await accessible(phone);
  await phone.tap(phone.button('Deal'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Waits until the person is to ask or the game is over, and says which. */
async function isDue(phone: Phone) {
  await phone.page.locator(PLAYABLE).or(phone.button('Result')).first().waitFor({ timeout: 120_000 });
  return !(await phone.button('Result').isVisible());
}

test('a game against bots is finished by touch, with a restart in the middle', async ({ phone }) => {
  await phone.resize(SIZES.small);
  await phone.setSettings({ pace: 'fast' });
  await phone.openGame(FULL_TABLE);
  await accessible(phone);
  for (let turn = 0; await isDue(phone); turn++) {
    if (turn === 2) {
      await phone.saved();
      const [played, hand] = [await phone.played(), await phone.page.locator(PLAYABLE).count()];
      await phone.restart();
      await phone.expectPlayed(played);
      await expect(phone.page.locator(PLAYABLE)).toHaveCount(hand);
    }
    await takeTurn(phone);
  }
  await expect(summary(phone)).toContainText(/wins? by going out first/);
  await accessible(phone);
});

test('two people pass the phone behind a curtain, also after a restart', async ({ phone }) => {
  await setUp(phone, SHORT_DEAL, [
    { name: 'Ada', kind: 'person' },
    { name: 'Bob', kind: 'person' },
  ]);
  const passTo = async (name: string, recap?: string) => {
    await expect(phone.page.getByRole('heading', { name: `Pass the phone to ${name}` })).toBeVisible();
    await expect(phone.page.locator('[data-card]')).toHaveCount(0);
    await accessible(phone);
    await expect(phone.button(`I’m ${name}: show my cards`)).toBeVisible();
    await phone.liftCurtain('leave');
    if (!recap) return;
    await expect(phone.page.getByRole('dialog')).toContainText(recap);
    await phone.tap(phone.button('Continue'));
  };
  await passTo('Ada');
  await ask(phone, 'key', 1);
  await passTo('Bob', 'Ada draws a card.');
  for (const name of ['0m', '1r', '5m']) await ask(phone, name, 0);
  await phone.saved();
  await phone.restart();
  await passTo('Bob', 'Bob asks Ada for 5s');
  for (const name of ['9c', 'Ar', 'Fr']) await ask(phone, name, 0);
  await expect(summary(phone)).toContainText('Ada wins!');
});

test('a game is finished by keyboard alone', async ({ phone }) => {
  const { page } = phone;
  await phone.setSettings({ pace: 'fast' });
  await phone.openGame(FULL_TABLE);
  const tabTo = async (selector: string) => {
    while (!(await page.evaluate((wanted) => document.activeElement!.matches(wanted), selector)))
      await page.keyboard.press('Tab');
  };
  while (await isDue(phone)) {
    const played = await phone.played();
    const cards = page.locator(PLAYABLE);
    const key = await cards.nth(varied(played, await cards.count())).getAttribute('data-id');
    await tabTo(`[data-id="${key}"]`);
    await page.keyboard.press('Enter');
    await expect(page.locator('.place.lit').first()).toBeFocused();
    await page.keyboard.press('Enter');
    if (/viper|worm|bug/.test(key!)) {
      await expect(page.getByRole('button', { name: /you need one/ }).first()).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expect.poll(() => phone.played(), { intervals: [20] }).toBeGreaterThan(played);
  }
  await expect(summary(phone)).toBeFocused();
});

test('the lesson is played through', async ({ phone }) => {
  const { page } = phone;
  const step = (number: number) => expect(page.getByRole('heading', { level: 1 })).toContainText(`${number} of 8`);
  await phone.setSettings({ pace: 'fast' });
  await phone.open('#/go-access/lesson');
  await phone.tap(phone.button('Next'));
  await step(2);
  await ask(phone, 'At', 1);
  await expect(page.getByText('make the move that glows')).toBeVisible();
  await ask(phone, 'Dc', 1);
  await step(3);
  await phone.drag(card('5m'), place('seat-2'));
  await step(4);
  await expect(page.locator('.go-bubble.refused')).toHaveText('Go Access!');
  await expect(page.locator('.go-bubble.question')).toHaveText('Modem, got any 5s?');
  await accessible(phone);
  await phone.tap(phone.button('Next'));
  await step(5);
  await expect(page.locator('.go-note').nth(1)).toHaveText(/has asked for\s*Bs/);
  // A busy machine can stretch a flick into a short drag, which only springs back.
  await expect(async () => {
    if ((await phone.played()) < 6) await phone.flick(card('Bt'), place('seat-1'));
    expect(await phone.played()).toBe(6);
  }).toPass();
  await step(6);
  await expect(page.getByRole('log')).toContainText(/Modem asks Pixel for Worms.*You ask Pixel for Bs/);
  await ask(phone, 'worm', 2);
  await expect(page.locator(moveControl('ask:2:bug'))).toHaveClass(/hinted/);
  await accessible(phone);
  await phone.tap(moveControl('ask:2:bug'));
  await step(7);
  await phone.tap(place('seat-2'));
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Asked Pixel for Worms\s*refused/,
    /Asked Pixel for 8s\s*got 1/,
  ]);
  await phone.tap(phone.button('Close'));
  await phone.tap(place('seat-0'));
  await expect(page.getByRole('dialog')).toContainText(/2 books\s*Ds\s*Critters/);
  await accessible(phone);
  await phone.tap(phone.button('Close'));
  await phone.tap(phone.button('Next'));
  await phone.tap(phone.button('Play'));
  await expect(page).toHaveURL(/#\/go-access$/);
});

test('a bot’s turn is resumed, skipped with a recap, and taken back', async ({ phone }) => {
  await phone.setSettings({ pace: 'slow' });
  await phone.openGame(KNOWN_DEAL);
  const dealt = await phone.position();
  await phone.tap(phone.button('Hint'));
  await expect(phone.button(/^(Pixel|Modem) ?, .*, suggested$/)).toHaveCount(1);
  const suggested = await phone.page.locator('.place.hinted .go-name').innerText();
  await expect(phone.page.locator('.remark')).toHaveText(new RegExp(`^Ask ${suggested} for \\w+\\. The chance is`));
  await phone.tap(card('5m'));
  await accessible(phone);
  await phone.tap(moveControl('ask:2:5'));
  await phone.expectPlayed(1);
  await phone.saved();
  await phone.restart();
  await phone.tap(phone.button('Skip'));
  await expect(phone.page.getByRole('dialog')).toContainText('Modem asks');
  await accessible(phone);
  await phone.tap(phone.button('Continue'));
  await phone.tap(phone.button('Undo'));
  await phone.expectPlayed(0);
  await expect.poll(() => phone.position()).toEqual(dealt);
});

test('bots alone play a game out', async ({ phone }) => {
  await setUp(phone, 3, [
    { name: 'Ada', kind: 'easy' },
    { name: 'Bob', kind: 'normal' },
  ]);
  await expect.poll(() => phone.played()).toBeGreaterThan(0);
  await expect(phone.page.locator(PLAYABLE)).toHaveCount(0);
  await phone.tap(phone.button('Skip'));
  await expect(summary(phone)).toContainText(/(Ada|Bob) wins/, { timeout: 60_000 });
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
});
