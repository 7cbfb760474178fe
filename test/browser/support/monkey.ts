import { expect } from '@playwright/test';
import { pick, seededRandom } from '../../../src/engine/random';
import { replay } from '../../../src/engine/replay';
import { GAMES, loadGame } from '../../../src/games/catalog';
import { type Phone, SIZES } from './phone';

/** A touch that the browser has not taken by then is lost. */
const PATIENCE_MS = 20_000;

/** What is wrong with the page, where its controls are, and how many fingers it has felt since the last look. */
function look() {
  const has = (selector: string) => document.querySelector(selector) !== null;
  const faults = [
    /Something went wrong|This did not load/.test(document.body.textContent) && 'the page failed',
    has('.card.dragged') && 'a card is held by no finger',
    has('main[aria-hidden], [aria-hidden] main') && !has('dialog') && 'the page is hidden behind no sheet',
  ];
  const controls = [...document.querySelectorAll('a, button:enabled:not([tabindex="-1"]), label')].flatMap((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    return one.contains(document.elementFromPoint(point.x, point.y)) ? [point] : [];
  });
  const felt = Number(sessionStorage.felt ?? 0);
  sessionStorage.felt = 0;
  return { faults: faults.filter(Boolean), controls, felt, hash: location.hash };
}

/**
 * Touches, goes back, turns the phone and reloads at random, and throws at the first fault. The seed fixes the kinds of
 * action; where they land depends on what the page shows by then. Returns how many games it left in the history.
 */
export async function monkey(phone: Phone, seed: number, actions: number) {
  const { page } = phone;
  const [kinds, random] = [seededRandom(seed), seededRandom(seed, 1)];
  await phone.declineBrowserDialogs();
  await page.addInitScript(() => addEventListener('pointerdown', () => (sessionStorage.felt = 1), true));
  await phone.setSettings({ pace: 'fast' });
  let seen = await page.evaluate(look);

  const anywhere = () => {
    const { width, height } = page.viewportSize()!;
    return { x: 1 + random() * (width - 2), y: 1 + random() * (height - 2) };
  };
  const somewhere = () => (seen.controls.length > 0 && random() < 0.85 ? pick(seen.controls, random) : anywhere());
  const touches = {
    tap: () => phone.tapQuickly(somewhere()),
    'double tap': () => phone.doubleTap(somewhere(), 30 + 100 * random()),
    drag: () => phone.dragQuickly(somewhere(), somewhere()),
    hold: () => phone.hold(somewhere(), () => page.waitForTimeout(450)),
    'two fingers': async () => {
      const [first, second] = [somewhere(), anywhere()];
      await phone.touch('touchStart', first);
      await phone.touch('touchStart', first, second);
      await phone.touch(pick(['touchEnd', 'touchCancel'] as const, random));
    },
  };
  const others = {
    back: () => page.evaluate(() => history.back()),
    turn: () => page.setViewportSize(pick(Object.values(SIZES), random)),
    reload: () => page.reload(),
    link: () => phone.open(`#/${pick(GAMES, random).id}?deal=${1 + Math.floor(50 * random())}`),
  };
  const moves = { ...touches, ...others };
  const weights = {
    tap: 20,
    'double tap': 6,
    drag: 6,
    hold: 1,
    'two fingers': 1,
    back: 3,
    turn: 1,
    reload: 1,
    link: 2,
  };
  const hat = Object.entries(weights).flatMap(([name, weight]) =>
    Array<keyof typeof moves>(weight).fill(name as never),
  );

  const trail: string[] = [];
  for (let action = 0; action < actions; action++) {
    const name = pick(hat, kinds);
    // Back from home leaves the app.
    if (name === 'back' && seen.hash === '#/' && (await page.locator('dialog').count()) === 0) continue;
    trail.push(`${action}: ${name} on ${seen.hash}`);
    const story = `seed ${seed}, ${trail.slice(-6).join('; ')}`;
    let done = false;
    const doing = moves[name]().finally(() => (done = true));
    await expect.poll(() => done, { message: story, timeout: PATIENCE_MS, intervals: [10] }).toBe(true);
    await doing;
    await page.locator('main:not(.waiting, .unread, #splash)').waitFor();
    seen = await page.evaluate(look);
    expect([...seen.faults, ...phone.errors], story).toEqual([]);
    if (name in touches) expect(seen.felt, `${story}: the page felt it`).toBe(1);
  }

  const records = await phone.stored();
  for (const record of records) {
    const game = await loadGame(record.game);
    expect(replay(game, game.start(record), record.moves), `seed ${seed}: ${record.id}`).toMatchObject({ ok: true });
  }
  return records.length;
}
