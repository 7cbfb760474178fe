// Nothing covers the play: remarks, banners and panels each have a place of their own.
import type { Move, Options } from '../../src/engine/game';
import { seededRandom } from '../../src/engine/random';
import { LAST_HEXADEC_DEAL } from '../../src/engine/spec';
import { type GameId, GAMES, loadBrain, loadGame } from '../../src/games/catalog';
import { rules as bisley } from '../../src/games/bisley/rules';
import { rules as lan } from '../../src/games/lan/rules';
import { moodOf } from '../../src/games/lan/screen/seats/mood';
import { reactionOf } from '../../src/games/screen/reactions';
import { after, randomPlay } from '../support/play';
import { clipped, covered, expectInView, faultsInView, outOfReach, TIGHT_SIZES } from './support/in-view';
import type { Phone } from './support/phone';
import { card, CURTAIN, expect, place, SIZES, test } from './support/test';

const REMARK = '[data-remark]';
const NAMES = ['Bartholomew Featherstone', 'Wilhelmina Montgomery', 'Maximiliana', 'Christopher', 'Alexandria', 'Jo'];
const SIX_PEOPLE = NAMES.map((name) => `player=person:${name}`).join('&');

test.beforeEach(({ phone }) => phone.setSettings({ reducedMotion: true, light: true, pace: 'fast' }));

const linkTo = (query: string, moves: readonly Move[]) => `#/${query}&length=${moves.length}&moves=${moves.join('.')}`;

async function playFrom(phone: Phone, query: string, moves: readonly Move[]) {
  await phone.open(linkTo(query, moves));
  await phone.tap(phone.button('Play from here'));
  await phone.page.locator('.frame.play').waitFor();
}

/** The first decisions of a game between bots: the moves before each, its seat, and the reason given for it. */
async function decisionsOf(id: GameId, deal: number, limit: number, options: Options = {}) {
  const [game, brain] = await Promise.all([loadGame(id), loadBrain(id)]);
  const decisions = [];
  const moves: Move[] = [];
  let state = game.start({ deal, options });
  for (let seat = game.toAct(state); seat !== undefined && moves.length < limit; seat = game.toAct(state)) {
    const { move, why } = brain.advise(game.view(state, seat), { level: 'normal', seed: moves.length });
    if (move === undefined) break;
    decisions.push({ before: [...moves], seat, move, why });
    moves.push(move);
    state = after(game, state, move);
  }
  return decisions;
}

test('a hint hides nothing in any game: at the deal, later on, and where it is longest', async ({ phone }) => {
  for (const { id, lastDeal } of GAMES) {
    const decisions = (await decisionsOf(id, lastDeal, 40)).filter(({ move }) => move !== 'next');
    const wordiest = decisions.reduce((a, b) => (b.why.length > a.why.length ? b : a));
    for (const { before, seat } of new Set([decisions[0], decisions[decisions.length >> 1], wordiest]))
      await test.step(`${id}, after ${before.length} moves`, async () => {
        await playFrom(phone, `${id}?deal=${lastDeal}&seat=${seat}`, before);
        await phone.tap(phone.button('Hint').and(phone.page.locator('[aria-disabled="false"]')));
        await expectInView(phone, REMARK);
      });
  }
});

/** Positions to look at, spread evenly over a whole game. The ends of its first hands are looked at too. */
const LOOKS = 8;

const FULLEST: Partial<Record<GameId, number>> = { 'go-access': 6, 'input-output': 6, hexadecimal: 5 };

for (const { id } of GAMES)
  test(`from the deal to the end of ${id}, the play is in view and the table’s text is whole`, async ({ phone }) => {
    const seats = FULLEST[id];
    const decisions = await decisionsOf(id, 4, 1000, seats ? { seats } : {});
    const spread = Array.from({ length: LOOKS }, (_, look) =>
      Math.round((look * (decisions.length - 1)) / (LOOKS - 1)),
    );
    const handEnds = decisions.filter(({ move }) => move === 'next').slice(0, 3);
    for (const { before, seat, move } of [...spread.map((index) => decisions[index]), ...handEnds]) {
      await playFrom(phone, `${id}?deal=4&seat=${seat}${seats ? `&seats=${seats}` : ''}`, before);
      if (move !== 'next') {
        await phone.tap(phone.button('Hint').and(phone.page.locator('[aria-disabled="false"]')));
        await phone.page.locator(REMARK).waitFor();
      }
      for (const size of [...TIGHT_SIZES, SIZES.tablet]) {
        await phone.resize(size);
        const faults = [await faultsInView(phone.page), await clipped(phone.page, '.stage')].flat();
        expect.soft(faults, `after ${before.length} moves, at ${size.width}×${size.height}`).toEqual([]);
      }
    }
  });

/** A position in which the player's card ends a trick that a rival has ruffed, and will speak of. */
async function beforeWordsOf(rival: number) {
  for (let deal = 1; ; deal++)
    for (const { before, seat, move } of await decisionsOf('lan', deal, 70)) {
      if (seat !== 0 || move === 'next' || !reactionOf('F', 'pleased', before.length + 1, rival)) continue;
      const view = lan.view(after(lan, lan.start({ deal }), ...before, move), 0);
      if (!view.result && moodOf(view, rival)) return { deal, before, move };
    }
}

test('a rival’s words stay on the screen, hide nothing and are read out, unless table talk is off', async ({
  phone,
}) => {
  const words = phone.page.locator('.reaction');
  const players =
    'player=person:You&player=strong:CEO&player=normal:Pal&player=strong:Boss&character=1.F&character=3.F';
  const [left, right] = [await beforeWordsOf(1), await beforeWordsOf(3)];
  for (const [{ deal, before, move }, size, reactions] of [
    [left, SIZES.small, true],
    [right, SIZES.small, true],
    [right, SIZES.smallOnItsSide, true],
    [left, SIZES.small, false],
  ] as const) {
    await phone.setSettings({ reactions, reducedMotion: true, pace: 'slow' });
    await phone.resize(size);
    await playFrom(phone, `lan?deal=${deal}&${players}`, before);
    await phone.tap(card(move));
    await expect.poll(() => phone.played()).toBeGreaterThan(before.length);
    expect(await words.count()).toBe(Number(reactions));
    if (!reactions) continue;
    const said = await words.textContent();
    await expect(words).toBeInViewport({ ratio: 0.99 });
    expect(await covered(phone.page, '.reaction')).toEqual([]);
    await expect(phone.page.locator('p[aria-live]')).toContainText(`: ${said}`);
  }
});

test('a refusal moves no card, in a game or a lesson', async ({ phone }) => {
  const table = phone.page.locator('.surface');
  for (const [link, mode, refused] of [
    ['#/bisley?deal=1', 'play', 'JD'],
    ['#/bisley/lesson', 'learn', 'KS'],
  ]) {
    await phone.open(link);
    await phone.page.locator(`.frame.${mode}`).waitFor();
    // A refusal goes by itself, so it is provoked afresh at each size.
    for (const size of TIGHT_SIZES) {
      await phone.resize(size);
      const before = await table.boundingBox();
      await phone.tap(card(refused));
      await expectInView(phone, REMARK, [size]);
      expect(await table.boundingBox()).toEqual(before);
      await phone.page.locator(REMARK).evaluateAll((remarks: HTMLElement[]) => remarks[0]?.click());
    }
  }
});

test('a blocked patience, its rewind and a dead end', async ({ phone }) => {
  await playFrom(phone, 'bisley?deal=93', []);
  await phone.drag(card(bisley.start({ deal: 93 }).piles[4].at(-1)!), place(12));
  await expectInView(phone, '.ending');
  await phone.tap(phone.button('Back to where I could still win'));
  await expectInView(phone, REMARK);

  for (let deal = 1; ; deal++) {
    const { states, moves } = randomPlay(bisley, bisley.start({ deal }), seededRandom(deal), 30);
    const stuck = states.findIndex((state) => bisley.deadEnd!(state));
    if (stuck < 1) continue;
    await playFrom(phone, `bisley?deal=${deal}`, moves.slice(0, stuck));
    return expectInView(phone, '.ending.dead-end');
  }
});

test('a ten-digit deal number shows whole, in a replay, in play and at home', async ({ phone }) => {
  await phone.open(linkTo(`solohex?deal=${LAST_HEXADEC_DEAL}`, ['draw']));
  await expectInView(phone, '.title');
  await phone.tap(phone.button('Play from here'));
  await expectInView(phone, '.light');
  await phone.resize(SIZES.small);
  await phone.tap(phone.button('Home'));
  await phone.page.getByText(`Deal ${LAST_HEXADEC_DEAL}`).scrollIntoViewIfNeeded();
  expect(await clipped(phone.page, 'a[href="#/solohex"]')).toEqual([]);
});

test('six people’s names fit the curtain and the closing panel', async ({ phone }) => {
  const query = `go-access?deal=3&seats=6&${SIX_PEOPLE}`;
  await playFrom(phone, query, []);
  await expectInView(phone, CURTAIN);
  const last = (await decisionsOf('go-access', 3, Infinity, { seats: 6 })).at(-1)!;
  const moves = [...last.before, last.move];
  const [record] = await phone.stored();
  await phone.tap(phone.button('Home'));
  await phone.store({ [`game:${record.id}`]: { ...record, moves, cursor: moves.length } });
  await phone.open('#/go-access');
  await expectInView(phone, '.ending');
});

test('a banner covers neither a table nor a page', async ({ phone }) => {
  await phone.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  for (const link of [...GAMES.map(({ id }) => `#/${id}?deal=1`), '#/settings']) {
    await phone.open(link);
    await expectInView(phone, '.banners .banner');
  }
});

test('the checks find what is covered, out of reach and clipped', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/bisley?deal=1');
  await phone.tap(phone.button('Hint'));
  await page.locator(REMARK).waitFor();
  await page.addStyleTag({
    content: `${REMARK} { position: fixed; z-index: 9; inset: auto 0 0; height: 90vh; max-height: none }`,
  });
  expect((await covered(page)).join()).toContain('2 of hearts, pile');
  expect((await outOfReach(page)).join()).toContain('Undo');
  expect(await clipped(page)).toEqual([]);
  await page.addStyleTag({ content: `${REMARK} { height: 8px }` });
  expect(await clipped(page)).toHaveLength(1);
});
