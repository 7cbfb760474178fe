import { replay } from '../../src/engine/replay';
import { setter as bisley } from '../../src/games/bisley/puzzle/setter';
import { rules, type State } from '../../src/games/bisley/rules';
import { offersOf } from '../../src/games/bisley/screen/offers';
import { afterCard, isOver } from '../../src/games/lan/puzzle/ending';
import { setter as lan } from '../../src/games/lan/puzzle/setter';
import { summarise } from '../../src/host/line';
import type { Try } from '../../src/storage/puzzles';
import { isMistaken, type Review } from '../../src/storage/review-record';
import { randomLine } from '../review/support';
import { take } from './players/patience';
import { clipped, expectInView } from './support/in-view';
import { pressUntil } from './support/keys';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, test } from './support/test';

const stage = (name: string) => `[data-stage="${name}"]`;
const reach = ({ page }: Phone, name: string) => page.locator(stage(name)).waitFor();
const offerOf = (state: State, move: string) => offersOf(state).find((offer) => offer.move === move)!;
const tries = (phone: Phone) => phone.stored<Try>('try:');

test.beforeEach(({ phone }) => phone.setSettings({ reducedMotion: true, pace: 'fast' }));

test('the daily puzzle is solved by touch, offline, and home and the rating follow', async ({ phone }) => {
  const { page } = phone;
  await page.clock.setFixedTime(new Date(2027, 0, 2, 12));
  await phone.open('#/');
  await phone.readyOffline();
  await phone.context.setOffline(true);
  await phone.tap(page.getByRole('link', { name: /^Daily puzzle/ }));
  for (let state = bisley.make(20270102), verdict = 'right'; verdict === 'right';) {
    await reach(phone, 'solving');
    const [move] = bisley.solve(state).moves;
    const [before, ruling] = [await phone.played(), bisley.rule(state, move)];
    await take(phone, offerOf(state, move));
    await phone.expectPlayed(before + 1 + ruling.sequel.length);
    const played = replay(rules, state, [move, ...ruling.sequel]);
    [state, verdict] = [played.ok ? played.states.at(-1)! : state, ruling.verdict];
  }
  await expect(page.locator(stage('solved'))).toContainText('Solved!');
  await expect(page.locator('.tally')).toHaveText(/Your rating 1\d{3} \+\d+/);

  await phone.tap(phone.button('Next'));
  await reach(phone, 'solving');
  await expect(page).toHaveURL(/#\/puzzle\/bisley\/\d{1,6}$/);
  await phone.tap(phone.button('Back'));
  await phone.tap(page.getByRole('link', { name: /^Daily puzzle Solved/ }));
  await expect(page.locator('.puzzle-rating')).toContainText('over 1 puzzle, with 1 solved');
  await expectAccessible(phone);
});

test('a wrong card is told, outlasts a reload, and is put right by keyboard', async ({ phone }) => {
  const { page } = phone;
  let ending = lan.make(2);
  await phone.open('#/puzzle/lan/2');
  await phone.tap(card('0c'));
  await expect(page.locator(stage('wrong'))).toContainText(lan.rule(ending, '0c').why);
  await expectAccessible(phone);
  await expectInView(phone, stage('wrong'));
  expect(await clipped(page, '.puzzle-bar, .lan-tag')).toEqual([]);
  await expect.poll(() => tries(phone)).toMatchObject([{ solved: false }]);
  const [rating] = /\d{3,}/.exec(await page.locator('.tally').innerText())!;

  await page.reload();
  await reach(phone, 'solving');
  await page.keyboard.press('h');
  await expect(page.locator('.puzzle-words')).toHaveText(lan.solve(ending).nudge);
  await page.keyboard.press('h');
  await expect(page.locator('.card.hinted')).toHaveAttribute('data-card', lan.solve(ending).moves[0]);
  while (!isOver(ending)) {
    const [move] = lan.solve(ending).moves;
    await page.locator(`${card(move)}[data-move]`).waitFor();
    await pressUntil(page, 'Tab', card(move));
    await page.keyboard.press('Enter');
    ending = [move, ...lan.rule(ending, move).sequel].reduce(afterCard, ending);
  }
  await expect(phone.button('Next')).toBeFocused();
  await expect(page.locator('.tally')).toHaveText(`Tried before ${rating}`);
  expect(Number(rating)).toBeLessThan(1100);
});

test('a reviewed mistake comes back after some days, and again after a miss', async ({ phone }) => {
  const { page } = phone;
  const line = await randomLine('bisley', 12, 400);
  const { id, moves } = line.record;
  const openOn = async (date: number) => {
    await page.clock.setFixedTime(new Date(2027, 0, date, 12));
    await phone.open('#/puzzles');
    await page.reload();
  };
  await openOn(1);
  await phone.store({ [`game:${id}`]: { ...line.record, revision: 1 }, [`summary:${id}`]: summarise(line) });
  await phone.open(`#/review/${id}`);
  await expect.poll(async () => (await phone.stored<Review>('review:')).at(0)?.spans).toHaveLength(1);
  const { at, better } = (await phone.stored<Review>('review:'))[0].findings.find(isMistaken)!;
  const due = page.getByRole('link', { name: /^Your own mistakes/ });
  const play = async (move: string) => {
    await phone.tap(due);
    await phone.expectPlayed(at);
    await take(phone, offerOf(line.states[at] as State, move));
  };

  await openOn(4);
  await play(moves[at]);
  await expect.poll(() => tries(phone)).toMatchObject([{ solved: false }]);
  await phone.tap(phone.button('Back'));
  await expect(page.getByText(/comes back on Wednesday,? 6 January/)).toBeVisible();
  await openOn(6);
  await play(better);
  await phone.tap(phone.button('Done'));
  await expect(page.getByRole('link', { name: /^No mistakes are due\s*Review a game/ })).toBeVisible();
});
