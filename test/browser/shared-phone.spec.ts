// What only a browser shows of several people at one phone. The rest is in test/host.
import type { Phone } from './support/phone';
import { card, CURTAIN, expect, expectAccessible, moveControl, place, test } from './support/test';

const TWO = 'player=person:Ada&player=person:Bob';
const BOTS = 'player=normal:Cy&player=normal:Di';
const cards = ({ page }: Phone) => page.locator('[data-card]');

async function playFrom(phone: Phone, query: string, moves: string[] = []) {
  await phone.setSettings({ pace: 'fast' });
  await phone.open(`#/${query}&length=${moves.length}&moves=${moves.join('.')}`);
  await phone.tap(phone.button('Play from here'));
  await phone.page.locator('.frame.play').waitFor();
  await phone.saved();
}

async function shared(phone: Phone, what: RegExp) {
  await phone.page.evaluate(() => {
    navigator.share = async (data) => void Object.assign(window, { link: data?.url });
  });
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('Share'));
  await phone.tap(phone.button(what));
  await expect(phone.page.locator('dialog')).toHaveCount(0);
  return new URL(await phone.page.evaluate<string>('link')).hash;
}

/** Every face-up card, and where it lies on the screen. */
const table = (phone: Phone) =>
  phone.still().then(() =>
    cards(phone).evaluateAll((all) =>
      all
        .map((one) => ({ name: one.getAttribute('data-card'), x: one.getBoundingClientRect().x }))
        .sort((a, b) => a.x - b.x || a.name!.localeCompare(b.name!))
        .map(({ name }) => name),
    ),
  );
const faces = async (phone: Phone) => (await table(phone)).sort();

test('the curtain lifts on a hold or a key, and on no number of taps', async ({ phone }) => {
  await phone.resize({ width: 390, height: 664 });
  await playFrom(phone, `input-output?deal=5&seats=2&${TWO}`);
  await expectAccessible(phone);
  const point = await phone.pointOf(CURTAIN);
  for (let taps = 0; taps < 3; taps++) await phone.tap(point);
  await phone.page.mouse.dblclick(point.x, point.y);
  await expect(phone.page.getByText('Keep your finger down')).toBeVisible();
  await phone.page.waitForTimeout(600);
  await expect(cards(phone)).toHaveCount(0);

  // The finger that held it lifts over the buttons, and presses none.
  await phone.liftCurtain();
  await expect(cards(phone)).toHaveCount(7);
  await phone.expectPlayed(0);
  await phone.tap(`${moveControl('bet')}:enabled`);
  await phone.page.locator(CURTAIN).waitFor();
  await phone.page.keyboard.press('Enter');
  await expect(cards(phone)).toHaveCount(0);
  for (const key of ['Tab', 'Enter']) await phone.page.keyboard.press(key);
  await phone.tap(`${moveControl('fold')}:enabled`);
  await phone.page.locator(moveControl('next')).waitFor();
  await expect(cards(phone)).toHaveCount(0);
});

test('the second person’s links open in their own seat', async ({ phone }) => {
  await playFrom(phone, `input-output?deal=5&seats=2&${TWO}`, ['check']);
  const behindCurtain = await shared(phone, /This position/);
  await phone.liftCurtain();
  const hand = await faces(phone);
  const links = [behindCurtain, await shared(phone, /This position/), await shared(phone, /This deal/)];
  expect(links[2]).toContain('seat=1');
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('Give up'));
  await phone.tap(
    phone.page.getByRole('dialog', { name: 'Give up this game?' }).getByRole('button', { name: 'Give up' }),
  );
  await phone.page.locator('.ending').waitFor();
  for (const link of links) {
    await phone.open('#/about');
    await phone.open(link);
    await expect.poll(() => faces(phone)).toEqual(hand);
  }
  expect((await phone.record()).seats.map(({ kind }) => kind)).toEqual(['normal', 'person']);
});

test('a position in LAN is shared as it looks after a take-over', async ({ phone }) => {
  const auction = ['bid:1t', 'pass', 'pass', 'pass'];
  await playFrom(phone, 'lan?deal=1&seat=2', auction);
  await phone.tap(phone.button('Take over'));
  await phone.button('Claim or play out').waitFor();
  const [seen, link] = [await faces(phone), await shared(phone, /This position/)];
  expect(seen).toHaveLength(33);
  await phone.open(link);
  await phone.page.locator('.frame.watch').waitFor();
  expect(await faces(phone)).toEqual(seen);
  await phone.tap(phone.button('Play from here'));
  await phone.button('Claim or play out').waitFor();
});

test('a position in Solohex is shared with its columns in the sender’s order', async ({ phone }) => {
  await phone.openGame('#/solohex?deal=7');
  const dealt = await table(phone);
  await phone.drag(place('grip-1'), place(2));
  await expect.poll(() => table(phone)).not.toEqual(dealt);
  const [seen, link] = [await table(phone), await shared(phone, /This position/)];
  await phone.open(link);
  await phone.page.locator('.frame.watch').waitFor();
  expect(await table(phone)).toEqual(seen);
});

test('a seat that was handed to a bot is taken back from behind the curtain', async ({ phone }) => {
  await playFrom(phone, `lan?deal=23&${TWO}&${BOTS}`, ['bid:1n', 'pass', 'pass', 'pass']);
  await phone.liftCurtain();
  await phone.tap(phone.button('Play out'));
  await phone.tap(phone.button('Play it out for me'));
  await phone.page.getByRole('heading', { name: 'Pass the phone to Ada' }).waitFor();
  await phone.tap(phone.button('Bob: play it myself'));
  await expect.poll(async () => (await phone.record()).standIns.at(-1)).toMatchObject({ seat: 1, by: 1 });
  await expect(phone.page.locator(card('7c'))).toBeVisible();
});

test('a person can take their cards back while dummy is still offered the declarer’s', async ({ phone }) => {
  await playFrom(phone, `lan?deal=23&${TWO}&${BOTS}`, ['pass', 'pass', 'bid:1n', 'pass', 'pass', 'pass']);
  await phone.page.getByRole('heading', { name: 'Pass the phone to Bob' }).waitFor();
  await phone.liftCurtain();
  await phone.tap(phone.button('Play out'));
  await phone.page.evaluate(() => {
    const labels = new Set();
    const note = () => labels.add(document.querySelector('.lan-action')?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
    Object.assign(window, { labels });
  });
  await phone.tap(phone.button('Play it out for me'));
  await expect.poll(() => phone.played()).toBeGreaterThan(10);
  expect(await phone.page.evaluate('[...labels]')).not.toContain('Dummy takes over');
  await phone.button('Play it myself').waitFor();
});

test('two seats cannot have one name, and any other name is kept as typed', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/go-access?deal=12');
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button(/Players, options/));
  await page.getByLabel('Seat 2: played by').selectOption('person');
  await expect(page.getByLabel('Seat 1: name')).toHaveAttribute('placeholder', 'Player 1');
  await page.getByLabel('Seat 1: name').fill('Ada');
  await page.getByLabel('Seat 2: name').fill(' ada');
  await phone.tap(phone.button('Deal'));
  await expect(page.getByRole('alert')).toContainText('Two seats are called “ada”');
  await page.getByLabel('Seat 2: name').fill('You');
  await phone.tap(phone.button('Deal'));
  await page.locator(CURTAIN).waitFor();
  expect((await phone.record()).seats.map(({ name }) => name)).toEqual(['Ada', 'You', 'Alpha', 'Cys']);
});
