import { card, expect, moveControl, test } from './support/test';

test('each game keeps its own play, and starting another destroys nothing', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await phone.expectPlayed(2);
  await phone.openGame('#/solohex?deal=7&draw=3');
  await phone.tap(phone.button('Home'));
  await expect(page.getByRole('link', { name: /Bisley.*Deal 230.*2 moves/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /Solohex.*Deal 7/ })).toBeVisible();

  await phone.tap(page.getByRole('link', { name: /Bisley/ }));
  await phone.expectPlayed(2);
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('New deal'));
  await phone.expectPlayed(0);
  await phone.saved();
  await phone.openGame('#/bisley?deal=230&unknown=1');
  await phone.expectPlayed(2);
  expect(await phone.stored()).toHaveLength(3);
});

test('a deal by number, restart and giving up', async ({ phone }) => {
  const { page } = phone;
  const choose = async (item: string | RegExp) => {
    await phone.tap(phone.button('Menu'));
    await phone.tap(phone.button(item));
  };
  await phone.openGame('#/solohex?deal=1');
  await choose(/deal number/);
  await page.getByLabel('Deal number').fill('12a');
  await phone.tap(phone.button('Deal'));
  await expect(page.getByRole('alert')).toContainText('“12a” is not a deal number');
  await page.getByLabel('Deal number').fill(' #1,234 ');
  await phone.tap(page.getByRole('radio', { name: '3' }));
  await phone.tap(phone.button('Deal'));
  await expect(page.getByRole('heading', { name: 'Solohex Deal 1234' })).toBeVisible();
  expect((await phone.record()).options).toEqual({ draw: 3, stacks: 'runs' });

  await phone.tap(moveControl('draw'));
  await expect.poll(() => phone.played()).toBeGreaterThan(0);
  await choose('Restart');
  await phone.expectPlayed(0);
  await choose('Give up');
  await phone.tap(page.getByRole('dialog', { name: 'Give up this game?' }).getByRole('button', { name: 'Give up' }));
  await expect(page.getByRole('heading', { name: 'Game given up' })).toBeVisible();
  await expect
    .poll(() => phone.stored('summary:'))
    .toContainEqual(expect.objectContaining({ deal: 1234, status: 'lost' }));
});

test('closing the set-up sheet while a deal is being found starts no game', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/bisley?deal=1');
  // No worker hears anything until the sheet has been closed, so the search for a deal cannot end before that.
  const workers = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (this: Worker, ...message: unknown[]) {
      held.push(() => Reflect.apply(postMessage, this, message));
    };
    return { release: () => ((Worker.prototype.postMessage = postMessage), held.forEach((send) => send())) };
  });
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button(/deal number/));
  await phone.tap(phone.button('Deal'));
  await expect(phone.button('Shuffling…')).toBeVisible();
  await phone.tap(phone.button('Close'));
  await expect(page.getByRole('dialog')).toBeHidden();
  await workers.evaluate(({ release }) => release());

  // The worker answers in order, so by the time of the hint the search has ended.
  await phone.tap(phone.button('Hint'));
  await expect(page.locator('.remark.hint')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Bisley Deal 1', exact: true })).toBeVisible();
  expect(await phone.stored()).toMatchObject([{ deal: 1 }]);
});

test('the replay of a stored game ends where the game did, without the moves that were undone', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/solohex?deal=7');
  const record = await phone.record();
  await phone.store({
    'game:undone': {
      ...record,
      id: 'undone',
      moves: ['draw', 'draw', 'draw'],
      automatic: [],
      cursor: 1,
      givenUp: true,
    },
  });
  await phone.open('#/history/undone');
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveAttribute('max', '1');
  await phone.expectPlayed(0);
  await phone.tap(phone.button('Next'));
  await phone.expectPlayed(1);
  await expect(phone.button('Next')).toBeDisabled();
});

test('a bad link names its cause, and touches nothing saved', async ({ phone }) => {
  await phone.openGame('#/bisley?deal=1');
  await phone.open('#/');
  await expect.poll(() => phone.stored('on-screen')).toEqual([null]);
  await phone.page.locator('.today:not(.unknown)').waitFor();
  const before = await phone.stored('');
  for (const [link, cause] of [
    ['#/chess', 'no game called “chess”'],
    ['#/bisley?deal=32000', 'no deal 32000'],
    ['#/solohex?deal=1&draw=2', '“draw”'],
    ['#/bisley?deal=1&length=1&moves=1-1', 'Move 1 (1-1) is not legal'],
    ['#/history/gone', 'not in the history'],
  ]) {
    await phone.open(link);
    await expect(phone.page.getByRole('alert')).toContainText(cause);
  }
  expect(await phone.stored('')).toEqual(before);
});

test('the clock stops while the app is hidden', async ({ phone }) => {
  const { page } = phone;
  const turn = (state: string) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  await page.clock.install();
  await phone.openGame('#/bisley?deal=1');
  await page.clock.fastForward('05:00');
  await turn('hidden');
  await page.clock.fastForward('30:00');
  await turn('visible');
  await page.clock.fastForward('02:00');
  await expect(page.getByRole('timer')).toHaveText(/^[78]:\d\d$/);
  expect(Math.floor((await phone.record()).elapsed / 120_000)).toBe(2);
  await phone.tap(phone.button('Home'));
  await expect(page.getByRole('link', { name: /Bisley.* [78]:\d\d/ })).toBeVisible();
});

test('back closes a sheet, then leaves the game for home, even after a launch straight into it', async ({ phone }) => {
  await phone.openGame('#/bisley?deal=1');
  await phone.restart();
  const { page } = phone;
  await phone.tap(phone.button('Menu'));
  await phone.tap(page.getByRole('link', { name: 'Rules' }));
  await expect(page.getByRole('heading', { name: 'Rules of Bisley' })).toBeVisible();
  await page.goBack();
  await phone.tap(phone.button('Menu'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.locator('[data-game]')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('link', { name: /Bisley.*Resume/ })).toBeVisible();
  await expect.poll(() => phone.stored('on-screen')).toEqual([null]);
  await phone.restart();
  await expect(phone.page.getByRole('link', { name: /Bisley.*Resume/ })).toBeVisible();
});

test('back from a link that was followed under an open sheet shows the game before it', async ({ phone }) => {
  await phone.openGame('#/bisley?deal=1');
  await phone.tap(phone.button('Menu'));
  await expect(phone.page.getByRole('dialog')).toBeVisible();
  await phone.openGame('#/solohex?deal=7');
  await phone.page.goBack();
  await expect(phone.page.locator('[data-game="bisley"]')).toBeVisible();
});

test('a lesson is offered once, lets only its own move through, and leaves no game behind', async ({ phone }) => {
  const { page } = phone;
  await phone.open('#/');
  await phone.tap(page.getByRole('link', { name: /Bisley/ }));
  await phone.tap(phone.button('Take the lesson'));
  await phone.tap(card('KS'));
  await expect(page.locator('.remark')).toContainText('make the move that glows');
  for (const [index, name] of ['2D', 'KS'].entries()) {
    await expect(page.locator('.card.hinted')).toHaveAttribute('data-card', name);
    await phone.tap(card(name));
    await phone.expectPlayed(index + 1);
  }
  for (const [from, to] of [
    ['5C', '4C'],
    ['6C', '5C'],
    ['4C', '7C'],
  ])
    await phone.drag(card(from), card(to));
  await phone.tap(card('3D'));
  await phone.expectPlayed(8);
  expect(await phone.stored()).toEqual([]);
  await phone.tap(phone.button('Next'));
  await phone.tap(phone.button('Play'));
  await expect(phone.button('Menu')).toBeVisible();

  await phone.open('#/');
  await phone.tap(page.getByRole('link', { name: /Solohex/ }));
  await phone.tap(phone.button('Close'));
  await phone.tap(page.getByRole('link', { name: /Solohex/ }));
  await expect(page.locator('[data-game="solohex"]')).toBeVisible();
});

test('the deck page names the colours that its cards have, with two colours or four', async ({ phone }) => {
  const HUES = { red: 355, gold: 35, green: 150, blue: 220, purple: 270 };
  const named = async () => {
    const shelves = await phone.page.locator('.shelf').evaluateAll((all) =>
      all.slice(0, 5).map((shelf) => {
        const ink = getComputedStyle(shelf.querySelector('svg')!).color;
        const [red, green, blue] = ink.match(/\d+/g)!.map(Number);
        const hue = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
        return { text: shelf.querySelector('p')!.textContent, hue: (hue + 360) % 360 };
      }),
    );
    return shelves.map(({ text, hue }) => {
      const [colour] = Object.entries(HUES).find(([, usual]) => Math.abs(usual - hue) < 15)!;
      expect(text).toContain(`${colour} suit`);
      return colour;
    });
  };
  await phone.open('#/deck');
  const fourColours = phone.page.getByRole('switch', { name: 'Four-colour deck' });
  await fourColours.waitFor();
  expect(new Set(await named()).size).toBe(3);
  await phone.tap(fourColours);
  await phone.page.locator('[data-four-colour]').waitFor();
  expect(new Set(await named()).size).toBe(5);
});
