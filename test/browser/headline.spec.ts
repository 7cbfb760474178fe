import { isPatience } from '../../src/engine/spec';
import { GAMES } from '../../src/games/catalog';
import { headlinesOf } from '../support/headlines';
import { SIZES } from './support/phone';
import { expect, test } from './support/test';

test('no headline is cut short, in play or in a replay', async ({ phone }) => {
  const all = await Promise.all(GAMES.filter((spec) => !isPatience(spec)).map(({ id }) => headlinesOf(id, 4)));
  const longest = all.flatMap((lines) => lines.sort((a, b) => b.length - a.length).slice(0, 60));
  const expectWhole = async () => {
    for (const size of [SIZES.small, { width: 375, height: 667 }, SIZES.phone, SIZES.smallOnItsSide]) {
      await phone.resize(size);
      const cut = await phone.page.locator('.ticker > span').evaluate(
        (span, lines) =>
          lines.filter((line) => {
            span.firstChild!.nodeValue = line;
            return span.scrollHeight > span.clientHeight + 2;
          }),
        longest,
      );
      expect.soft(cut, `at ${size.width} px`).toEqual([]);
    }
  };
  await phone.open('#/input-output?deal=1&length=1&moves=check');
  await expectWhole();
  await phone.openGame('#/input-output?deal=1');
  await expectWhole();
});
