import { makeChallengeLink } from '../../src/app/compare/challenge';
import { seatsAgainst } from '../../src/app/players';
import { wholeHands } from '../../src/compare/result';
import { specOf } from '../../src/games/catalog';
import { rules as bisley } from '../../src/games/bisley/rules';
import { type Line, summarise } from '../../src/host/line';
import { playedGame, wonPatience } from '../compare/support';
import { expectInView } from './support/in-view';
import type { Phone } from './support/phone';
import { card, expect, expectAccessible, place, SIZES, test } from './support/test';

const against = (game: string, options: Record<string, number>) => ({
  options,
  seats: seatsAgainst(specOf(game), options, 'B'),
});
const verdict = ({ page }: Phone) => page.locator('.compared h2');

async function store(phone: Phone, line: Line) {
  const { id, game } = line.record;
  await phone.setSettings({ reducedMotion: true });
  await phone.store({
    [`game:${id}`]: { ...line.record, revision: 1 },
    [`summary:${id}`]: summarise(line),
    [`current:${game}`]: id,
  });
}

test('the fullest ending fits, and no button moves as its facts arrive', async ({ phone }) => {
  const { page } = phone;
  const line = await playedGame('go-access', 3, against('go-access', { seats: 6 }));
  const challenge = makeChallengeLink(line.record).split('challenge=')[1];
  await store(phone, { ...line, record: { ...line.record, challenge } });
  await phone.resize(SIZES.small);
  const places = await page.evaluate(
    () =>
      new Promise<string[]>((done) => {
        const seen: string[] = [];
        new MutationObserver(() => {
          const parts = [...document.querySelectorAll('.ending :is(a, .ladder-news, .tool, .button, .icon-button)')];
          if (parts.length === 0) return;
          seen.push(JSON.stringify(parts.map((part) => part.getBoundingClientRect())));
          if (document.querySelector('button.ladder-news') && !document.querySelector('[aria-busy=true]')) done(seen);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = '#/go-access';
      }),
  );
  expect(places.length).toBeGreaterThan(1);
  expect(new Set(places).size).toBe(1);
  await expectInView(phone, '.ending');
  await expectAccessible(phone);
});

test('a win is set against par, and shared as a challenge that outlasts a reload', async ({ phone }) => {
  const { page } = phone;
  const line = await wonPatience('bisley', 93);
  await store(phone, line);
  await phone.open('#/bisley');
  await expect(page.getByRole('link', { name: /^Par \d+/ })).toContainText(`${summarise(line).counted} counted`);
  const shared = await page.evaluateHandle(() => ({
    data: new Promise<ShareData>((done) => (navigator.share = async (data) => done(data!))),
  }));
  await phone.tap(phone.button('Share'));
  const { text, url } = await shared.evaluate(({ data }) => data);
  expect(text).toContain(`Won · ${summarise(line).counted} moves`);

  await page.goto(url!.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.goto(url!);
  await phone.expectPlayed(0);
  await phone.saved();
  await page.reload();
  await expect(page.getByText('A challenge, with the same cards')).toBeVisible();
  await phone.still();
  await phone.drag(card(bisley.start({ deal: 93 }).piles[4].at(-1)!), place(12));
  await expect(page.getByRole('link', { name: /^You \d+ .* Challenger \d+ moves/ })).toBeVisible();
  await expectInView(phone, '.ending');
  await phone.tap(page.getByRole('link', { name: /Challenger/ }));
  await expect(verdict(phone)).toContainText('behind Challenger');
  await phone.tap(phone.button(/^Watch ?: Challenger/));
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveAttribute('max', String(line.record.cursor));
  const answer = async () => (await phone.stored()).find(({ challenge }) => challenge);
  await expect.poll(answer).toMatchObject({ screen: { studied: true } });

  await phone.tap(phone.button('Back'));
  await phone.tap(page.getByText('The solver', { exact: true }));
  await phone.tap(page.locator('label, button').filter({ hasText: /^Challenger$/ }));
  await expect(verdict(phone)).toContainText('behind Challenger');
  await page.goBack();
  await phone.tap(page.locator('.ending').getByRole('button', { name: 'Undo' }));
  await phone.expectPlayed(0);
  await phone.saved();
  await page.goForward();
  await expect(page.getByText('Finish the game first')).toBeVisible();
});

test('the best plays the finished hands alone, and each can be watched', async ({ phone }) => {
  const { page } = phone;
  const line = await playedGame('input-output', 7, against('input-output', { hands: 4 }));
  await store(phone, { ...line, record: { ...line.record, cursor: wholeHands(line)[2].end - 1 } });
  await phone.open(`#/compare/${line.record.id}`);
  await expect(verdict(phone)).toContainText(/(ahead of|behind|Level with) the best/);
  await expect(page.locator('.compared-hands button')).toHaveCount(4);
  await expectAccessible(phone);
  await phone.tap(page.locator('.compared-hands button').last());
  await expect(page.locator('[data-game]')).toContainText('Hand 2 of 4');
  const start = await phone.played();
  await expect.poll(() => phone.played()).toBeGreaterThan(start);
  await page.getByRole('slider', { name: 'Move' }).press('End');
  await expect(phone.button('Next')).toBeDisabled();
  await expect(page.locator('[data-game]')).not.toContainText('Hand 3');
  await expect(page.locator('[data-game]')).toContainText('The best');
  await phone.tap(phone.button('Back'));
  await expect(verdict(phone)).toContainText('the best');
});
