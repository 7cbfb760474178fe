import { replay } from '../../src/engine/replay';
import { claim } from '../../src/games/lan/claim';
import { sortedHand } from '../../src/games/lan/cards';
import { rules } from '../../src/games/lan/rules';
import { lesson } from '../../src/games/lan/screen/lesson';
import type { LanState } from '../../src/games/lan/state';
import type { SavedGame } from '../../src/storage/record';
import { callButton, DECISION, PLAYABLE_CARD, takeTurn } from './players/lan';
import { pressUntil } from './support/keys';
import type { Phone } from './support/phone';
import { card, CURTAIN, expect, expectAccessible, moveControl, place, SIZES, test } from './support/test';

const PASSES = ['pass', 'pass', 'pass'];
const RESULT = '.lan-result';

function stateAfter(deal: number, moves: readonly string[]) {
  const replayed = replay(rules, rules.start({ deal }), moves);
  if (!replayed.ok) throw new Error(replayed.reason);
  return replayed.states.at(-1)!;
}

/** The calls, and then each seat's highest card, trumps first, until `enough`. No bot has a say in it. */
function scripted(deal: number, calls: string[], enough: (state: LanState) => boolean) {
  const moves = [...calls];
  for (let state = stateAfter(deal, moves); !enough(state); state = stateAfter(deal, moves))
    moves.push(sortedHand(rules.moves(rules.view(state, rules.toAct(state)!)), state.contract!.strain)[0]);
  return moves;
}

/** Opens a game that has come so far, with people in those seats. */
async function openAt(phone: Phone, deal: number, moves: readonly string[], people = [0]) {
  await phone.setSettings({ pace: 'fast' });
  await phone.openGame(`#/lan?deal=${deal}`);
  const record = await phone.record();
  const seats = record.seats.map(({ name }, seat) => ({ name, kind: people.includes(seat) ? 'person' : 'normal' }));
  await phone.open('icon.svg');
  await phone.store({ [`game:${record.id}`]: { ...record, seats, moves, cursor: moves.length } });
  await phone.open('#/lan');
}

const stateOf = ({ deal, moves }: SavedGame) => stateAfter(deal, moves);
const isShown = (phone: Phone, selector: string) => phone.page.locator(selector).first().isVisible();
const waitFor = (phone: Phone, selector: string) => phone.page.locator(selector).first().waitFor();
const sheetOf = ({ page }: Phone) => page.getByRole('dialog');

async function expectHidden(phone: Phone, seats: readonly number[]) {
  const { hands } = stateOf(await phone.record());
  for (const held of seats.flatMap((seat) => hands[seat])) await expect(phone.page.locator(card(held))).toHaveCount(0);
}

async function closeSheet(phone: Phone) {
  await phone.tap(sheetOf(phone).getByRole('button', { name: 'Close' }));
  await expect(sheetOf(phone)).toBeHidden();
}

async function expectCalmAndAccessible(phone: Phone) {
  await phone.still();
  await expectAccessible(phone);
}

/** At one of the person's decisions. */
async function expectToSurviveRestart(phone: Phone) {
  await waitFor(phone, DECISION);
  await phone.saved();
  const [played, position] = [await phone.played(), await phone.position()];
  await phone.restart();
  await phone.expectPlayed(played);
  await expect.poll(() => phone.position()).toEqual(position);
}

/** Passes throughout, and leaves the cards to the bots. */
async function hurryThroughHand(phone: Phone) {
  const action = '.lan-action';
  for (await waitFor(phone, '.lan-box'); await isShown(phone, '.lan-box');) {
    await waitFor(phone, `${DECISION}, ${action}`);
    if (await isShown(phone, `${callButton('pass')}:enabled`)) await takeTurn(phone);
  }
  if (await isShown(phone, RESULT)) return;
  await waitFor(phone, action);
  if (await isShown(phone, `${action}:not(.primary)`)) {
    await phone.tap(action);
    await phone.tap(phone.button('Play it out for me'));
    await expect(phone.button('Play it myself')).toBeVisible();
  }
  await phone.tap(phone.button('Skip'));
  await phone.button('Continue').waitFor({ timeout: 120_000 });
  await phone.tap(phone.button('Continue'));
  await waitFor(phone, RESULT);
}

test('a rubber is played by touch, with restarts in the auction and in the play', async ({ phone }) => {
  test.slow();
  await phone.resize(SIZES.small);
  await phone.setSettings({ pace: 'fast' });
  await phone.openGame('#/lan?deal=561');
  await phone.tap('[data-level="5"]');
  await phone.tap(callButton('bid:5r'));
  await phone.tap(phone.button('Bid 5 RAMs'));
  await expect(phone.button('You: 5 RAMs')).toBeVisible();
  await phone.saved();
  await phone.restart();
  await expect(phone.page.getByRole('button', { name: /^(You|Auction): 5 RAMs/ })).toBeVisible();

  for (let turns = 0; ; turns++) {
    if (turns === 6) await expectToSurviveRestart(phone);
    await waitFor(phone, DECISION);
    if (await isShown(phone, RESULT)) break;
    await takeTurn(phone);
  }
  expect(stateOf(await phone.record()).tricks).toHaveLength(16);

  await takeTurn(phone);
  await expectToSurviveRestart(phone);
  await expect(phone.page.locator('.lan-calls > button').nth(2)).toBeVisible();
  for (await hurryThroughHand(phone); await isShown(phone, moveControl('next')); await hurryThroughHand(phone))
    await takeTurn(phone);

  await expect(phone.page.locator(RESULT)).toContainText('game and rubber');
  await expect(phone.page.locator('.ending')).toBeHidden();
  await phone.tap(phone.button('Final score'));
  const { totals } = stateOf(await phone.record()).rubber;
  for (const total of totals) await expect(phone.page.locator('.ending')).toContainText(total.toLocaleString('en'));
});

test('the bidding box marks game with the part score in mind, and explains every call', async ({ phone }) => {
  const first = scripted(561, ['bid:2r', ...PASSES], ({ phase }) => phase === 'between');
  expect(stateAfter(561, first).rubber.partScores).toEqual([40, 0]);
  await openAt(phone, 561, [...first, 'next', 'pass', 'bid:1t', 'pass']);
  const meaning = phone.page.getByRole('note');
  await expect(phone.button('2 CRTs, 10 tricks')).toBeEnabled();
  await expect(phone.button('3 CRTs, 11 tricks, game')).toContainText('game');
  await expect(phone.button('7 Chips, 15 tricks, slam')).toContainText('slam');
  await expect(phone.button('1 Mouse, 9 tricks')).toBeDisabled();
  await expect(meaning).toContainText(/1 CRT by Modem.*points/);
  await expect(phone.page.locator(place('seat-2'))).toContainText('Partner');

  await phone.tap(phone.button('Pixel: Pass'));
  await expect(meaning).toContainText('Pass by Pixel');
  await phone.tap(callButton('bid:1r'));
  await expect(meaning).toContainText(/1 RAM\..*RAMs/);
  await phone.expectPlayed(first.length + 4);
  await expectCalmAndAccessible(phone);

  await phone.resize(SIZES.small);
  await phone.tap(phone.button('Hint'));
  await expect(phone.page.locator('.lan-tile.hinted')).toBeVisible();
  await expectCalmAndAccessible(phone);

  await phone.tap(phone.button('System card'));
  await phone.tap(phone.page.getByText('Leads and signals'));
  await expect(phone.page.getByText('Honour leads')).toBeVisible();
  await expectCalmAndAccessible(phone);
});

test('declarer claims, reads the score sheet and ends the rubber', async ({ phone }) => {
  const mayClaim = (state: LanState) => claim(rules.view(state, 0)).accepted;
  const moves = scripted(561, ['bid:2r', ...PASSES], mayClaim);
  expect(stateAfter(561, moves).tricks.length).toBeLessThan(15);
  await openAt(phone, 561, moves);
  await phone.tap('.lan-last-trick');
  await expect(sheetOf(phone).getByRole('img')).toHaveCount(4);
  await expectCalmAndAccessible(phone);
  await closeSheet(phone);

  await phone.tap(phone.button(/^Auction: 2 RAMs/));
  await expect(sheetOf(phone)).toContainText('2 RAMs by you, for 10 tricks.');
  await phone.tap(sheetOf(phone).getByRole('button', { name: 'Modem: Pass' }));
  await expect(sheetOf(phone)).toContainText('Pass by Modem');
  await expectCalmAndAccessible(phone);
  await closeSheet(phone);

  await phone.tap(phone.button('Claim or play out'));
  await expectCalmAndAccessible(phone);
  await phone.tap(phone.button('Claim the rest'));
  await phone.expectPlayed(4 + 64);
  const { tricks } = stateOf(await phone.record());
  expect(tricks.slice(stateAfter(561, moves).tricks.length).filter(({ winner }) => winner % 2 === 1)).toEqual([]);
  await expect(phone.page.locator('[data-card]')).toHaveCount(64);
  await expect(phone.page.getByRole('img', { name: /needed$/ })).toHaveAccessibleName('with 10 needed');
  await expectCalmAndAccessible(phone);

  await phone.tap(phone.button(/^Score sheet/));
  await expect(sheetOf(phone)).toContainText('40Hand 1: 2 RAMs, bid and made.');
  await expectCalmAndAccessible(phone);
  await closeSheet(phone);

  await phone.tap(phone.button('End rubber'));
  await expect(sheetOf(phone)).toContainText('You and Modem would win');
  await expectCalmAndAccessible(phone);
  await phone.expectPlayed(68);
  await phone.tap(moveControl('quit'));
  await expect(phone.page.getByRole('heading', { name: 'You and Modem win!' })).toBeVisible();
});

test('dummy takes over from a bot after the opening lead', async ({ phone }) => {
  await openAt(phone, 1, ['pass', 'pass', 'bid:1r', ...PASSES]);
  await phone.tap(phone.button('Take over'));
  await expect(phone.page.locator('[data-card]')).toHaveCount(33);
  await expectToSurviveRestart(phone);
  await phone.expectPlayed(7);
  await expectCalmAndAccessible(phone);

  await phone.tap('.card[aria-label$="cannot be played now"]');
  await expect(phone.page.locator('.remark')).toContainText('Dummy must follow suit');
  await phone.flick(PLAYABLE_CARD, place('trick'));
  await expect(phone.page.locator(PLAYABLE_CARD).first()).toHaveAccessibleName(/Modem’s hand/);

  await phone.tap(phone.button('Claim or play out'));
  await expect(phone.button('Claim the rest')).toBeDisabled();
  await phone.tap(phone.button('Play it out for me'));
  await expect.poll(() => phone.played()).toBeGreaterThan(10);
  await phone.tap(phone.button('Play it myself'));
  await takeTurn(phone);
});

test('a button answers the first tap after a fast flick', async ({ phone }) => {
  await openAt(phone, 1, scripted(1, ['bid:1t', ...PASSES], ({ tricks }) => tricks.length === 1).slice(0, 7));
  const { x, y } = await phone.pointOf(PLAYABLE_CARD);
  const start = Date.now() / 1000;
  const stroke = ['touchStart', 'touchMove', 'touchMove', 'touchMove', 'touchMove', 'touchEnd'] as const;
  for (const [step, type] of stroke.entries()) {
    const touchPoints = type === 'touchEnd' ? [] : [{ x, y: y - 25 * step }];
    await phone.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + 0.008 * step });
  }
  await phone.tap(phone.button('Claim or play out'));
  await expect(sheetOf(phone)).toBeVisible();
  expect(await phone.played()).toBeGreaterThan(7);
});

test('the curtain falls when dummy takes over while an opponent holds the phone', async ({ phone }) => {
  await openAt(phone, 1, ['pass', 'pass', 'bid:1r', ...PASSES], [0, 3]);
  await phone.liftCurtain();
  await takeTurn(phone);
  await phone.tap(phone.button('Dummy takes over'));
  await expect(phone.page.getByRole('heading', { name: 'Pass the phone to You' })).toBeVisible();
  await expectHidden(phone, [1, 2, 3]);
  await phone.liftCurtain();
  await takeTurn(phone);
});

test('two people finish a hand behind the curtain, and never see each other’s cards', async ({ phone }) => {
  const moves = scripted(1, ['bid:1t', ...PASSES], ({ tricks }) => tricks.length === 13);
  await openAt(phone, 1, moves, [0, 1]);

  for (let played = 0; ;) {
    await waitFor(phone, `${CURTAIN}, ${DECISION}`);
    if (await isShown(phone, RESULT)) break;
    if (await isShown(phone, CURTAIN)) {
      await expectHidden(phone, [0, 1, 3]);
      await phone.liftCurtain();
      continue;
    }
    await expectHidden(phone, [1 - rules.toAct(stateOf(await phone.record()))!]);
    await takeTurn(phone);
    if (++played === 3) await phone.saved().then(() => phone.restart());
  }
  await phone.tap(phone.button('End rubber'));
  await phone.tap(moveControl('quit'));
  await expect(phone.page.locator('.ending')).toContainText('winner');
});

test('a hand is bid and defended by keyboard alone', async ({ phone }) => {
  await openAt(phone, 2, ['pass', 'bid:8n', 'pass', 'pass']);
  const { keyboard } = phone.page;

  await waitFor(phone, DECISION);
  await pressUntil(phone.page, 'Tab', callButton('pass'));
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  for (let cards = 0; cards < 16; cards++) {
    await waitFor(phone, `${PLAYABLE_CARD}:focus`);
    if (cards === 1) await expectCalmAndAccessible(phone);
    const played = await phone.page.locator(':focus').getAttribute('data-card');
    await keyboard.press('Enter');
    await expect(phone.page.locator(moveControl(played!))).toHaveCount(0);
  }
  await expect(phone.button('Next hand')).toBeFocused();
  await keyboard.press('Enter');
  await expect(phone.page.locator(`${callButton('pass')}:enabled`)).toBeFocused();
});

test('the menu changes the colours, and turns the table, the log and the hints to bridge’s names', async ({
  phone,
}) => {
  await openAt(phone, 832, ['bid:1r', ...PASSES, 'Fc']);
  const colours = () =>
    phone.page
      .locator('.card.up svg')
      .evaluateAll((faces) => new Set(faces.map((face) => getComputedStyle(face).color)).size);
  const zip = phone.page.locator(card('0c'));
  await expect.poll(colours).toBe(4);
  const drawing = await zip.innerHTML();

  await phone.tap(phone.button('Menu'));
  for (const name of [/Four colours/, /Bridge’s shapes/]) await phone.tap(phone.page.getByRole('switch', { name }));
  await closeSheet(phone);
  await expect.poll(colours).toBe(2);
  await expect.poll(() => zip.innerHTML()).not.toBe(drawing);
  await expect(zip).toHaveAccessibleName(/^Ace \(0\) of Clubs/);
  await expect(phone.button(/^Auction: 1 Spade/)).toBeVisible();
  await expect(phone.button(/^Log: .*King \(F\) of Clubs/)).toBeVisible();

  await phone.openGame('#/lan?deal=561');
  await phone.tap(phone.button('Hint'));
  await expect(phone.page.locator('[data-remark]')).toContainText(/Spade|Heart|Diamond|Club/);
});

test('the lesson is played through', async ({ phone }) => {
  await phone.resize(SIZES.small);
  await phone.setSettings({ pace: 'fast' });
  await phone.open('#/lan/lesson');
  for (const [index, { moves: [move] = [] }] of lesson.steps.entries()) {
    await expect(phone.page.getByRole('heading', { name: `${index + 1} of ${lesson.steps.length}` })).toBeVisible();
    if (!move) await phone.tap('.lesson .primary');
    else if (!move.startsWith('bid')) await phone.tap(`${card(move)}.hinted`);
    else {
      await phone.tap(`${callButton(move)}.hinted`);
      await phone.tap(`.primary${moveControl(move)}`);
    }
  }
  await expect(phone.page.locator('.frame.play')).toBeVisible();
});
