import { card, CURTAIN, expect, expectAccessible, test } from './support/test';

test('home leads to the ladder, whose rivals can all be played and keep a record', async ({ phone }) => {
  const { page } = phone;
  await phone.open('#/');
  await phone.tap(page.getByRole('link', { name: /Next rival Alpha User in Go Access/ }));
  await expectAccessible(phone);
  await phone.tap(phone.button(/^Developer/));
  await phone.saved();
  expect((await phone.record()).seats.map(({ character }) => character)).toEqual([undefined, 'C', 'D', 'B']);
  await phone.tap(phone.button('Menu'));
  await phone.tap(phone.button('Give up'));
  await phone.tap(page.getByRole('dialog').getByRole('button', { name: 'Give up' }));
  await phone.tap(phone.button('You did not beat the Developer Play the Alpha User'));
  await expect.poll(async () => (await phone.stored()).length).toBe(2);
  await phone.open('#/go-access/rivals');
  await expect(phone.button(/^Developer/)).toContainText('Won 0 · lost 1');
});

test('home leads to a table for several people, and back to it', async ({ phone }) => {
  await phone.open('#/');
  await phone.tap(phone.button('Play with people'));
  await expectAccessible(phone);
  await phone.tap(phone.button(/^Go Access/));
  await phone.tap(phone.button('Deal'));
  await phone.page.locator(CURTAIN).waitFor();
  await phone.saved();
  expect((await phone.record()).seats.map(({ kind }) => kind)).toEqual(['person', 'person', 'normal', 'normal']);
  await phone.open('#/');
  await phone.tap(phone.button('Continue Go Access!'));
  await phone.page.locator(CURTAIN).waitFor();
});

test('nothing on home moves once it can be touched', async ({ phone }) => {
  const { page } = phone;
  await phone.openGame('#/bisley?deal=230');
  await phone.tap(card('2D'));
  await phone.saved();
  // A link's game has a row of its own, above the links.
  await phone.openGame('#/bisley?deal=5');
  const heights = await page.evaluate(
    () =>
      new Promise<number[]>((done) => {
        const seen = new Set<number>();
        new MutationObserver(() => {
          const links = document.querySelector('.home-links');
          if (links?.checkVisibility({ visibilityProperty: true })) seen.add(links.getBoundingClientRect().top);
          if (document.querySelector('.home .guest')) done([...seen]);
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        location.hash = '#/';
      }),
  );
  expect(heights).toHaveLength(1);
});
