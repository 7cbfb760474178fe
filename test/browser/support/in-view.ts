// Checks that the play can be seen. Each gives its faults in words, and none when all is well.
import { expect, type Page } from '@playwright/test';
import { type Phone, SIZES } from './phone';

/** Whatever comes and goes round the play. */
const MESSAGES = '[data-remark], .banners .banner, .ending, .curtain-notice';
/** Cards and places that can be played or are pointed out, every other control, and the light. */
const IN_PLAY =
  ':is(.card, .place):is([tabindex="0"], .hinted, .warned), :is(button, a, input, select):not(.card, .place, :disabled), .light';
const BARS = '.header :is(.title, .tally, .light), .toolbar, .lesson-steps';

export const TIGHT_SIZES = [SIZES.small, SIZES.phone, SIZES.smallOnItsSide];

/** In pixels: rounding, and the part of a line's box that no letter reaches. */
const SLACK = 1.5;

/** The `things` that one of the `covers` lies over. On a page that scrolls, those that cannot be scrolled clear. */
export const covered = (page: Page, covers = MESSAGES, things = IN_PLAY) =>
  page.evaluate(
    ({ covers, things, slack }) => {
      const overlap = (one: Element, other: Element) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > slack;
      };
      // A finished game's table has controls that only show things.
      const isSpent = (thing: Element, cover: Element) =>
        cover.matches('.ending.result') && thing.matches('.stage :not([data-move])');
      return [...document.querySelectorAll(covers)].flatMap((cover) =>
        [...document.querySelectorAll(things)]
          .filter((thing) => !cover.contains(thing) && !thing.closest('[inert]') && !isSpent(thing, cover))
          .filter((thing) => {
            if (overlap(cover, thing) && !thing.closest('.frame')) thing.scrollIntoView({ block: 'nearest' });
            return overlap(cover, thing);
          })
          .map((thing) => `“${cover.textContent}” covers “${thing.ariaLabel ?? thing.textContent}”`),
      );
    },
    { covers, things, slack: SLACK },
  );

/** The `things` in a game's frame that no finger can touch, since they are off the screen or under something else. */
export const outOfReach = (page: Page, things = IN_PLAY) =>
  page.evaluate((things) => {
    const isOver = document.querySelector('.ending.result') !== null;
    const isTouchable = (thing: Element) => {
      const { x, y, width, height } = thing.getBoundingClientRect();
      // Cards overlap, and lie on their places.
      const isOnTable = thing.matches('.card, .place');
      const hit = document.elementFromPoint(x + width / 2, y + height / 2);
      return isOnTable ? hit?.closest('.surface') : thing.contains(hit);
    };
    return [...document.querySelectorAll(things)]
      .filter((thing) => thing.closest('.frame') && thing.checkVisibility() && !thing.closest('[inert]'))
      .filter((thing) => !(isOver && thing.closest('.behind-curtain')) && !isTouchable(thing))
      .map((thing) => `“${thing.ariaLabel ?? thing.textContent}” is out of reach`);
  }, things);

/** The text in `boxes` that spills out of its box or the screen, is cut short, or must be scrolled to. */
export const clipped = (page: Page, boxes = `${MESSAGES}, ${BARS}`) =>
  page.evaluate(
    ({ boxes, slack }) => {
      const isWithin = (a: DOMRect, b: DOMRect) =>
        Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) <= slack;
      const lineage = (element: Element | null): Element[] =>
        element ? [element, ...lineage(element.parentElement)] : [];
      // A row of lesser facts lets those that have no room wrap wholly out of sight, and a list of calls scrolls.
      const leavesOut = (row: Element, lines: DOMRect[]) =>
        row.matches('.lan-calls') ||
        (row.matches('.lan-facts, .bettor-bits, .row-act') &&
          lines.every(({ top }) => top >= row.getBoundingClientRect().bottom - 2 * slack));
      const faults: string[] = [];
      for (const box of document.querySelectorAll(boxes)) {
        const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
          const outer = lineage(texts.currentNode.parentElement);
          const isForScreenReaders = outer.some((one) => getComputedStyle(one).clipPath === 'inset(50%)');
          if (isForScreenReaders) continue;
          const bounds = outer
            .filter((one) => one === box || one.matches('button') || getComputedStyle(one).overflow !== 'visible')
            .map((one) => one.getBoundingClientRect())
            .concat(new DOMRect(0, 0, innerWidth, innerHeight));
          const range = document.createRange();
          range.selectNode(texts.currentNode);
          const lines = [...range.getClientRects()];
          if (outer.some((one) => leavesOut(one, lines))) continue;
          if (lines.some((line) => bounds.some((bound) => !isWithin(line, bound))))
            faults.push(`“${texts.currentNode.textContent}” is clipped`);
        }
      }
      return faults;
    },
    { boxes, slack: SLACK },
  );

export const faultsInView = async (page: Page) =>
  (await Promise.all([covered(page), outOfReach(page), clipped(page)])).flat();

/** At each size, `showing` is on the screen, nothing in play is hidden and no message is clipped. */
export async function expectInView(phone: Phone, showing: string, sizes = TIGHT_SIZES) {
  for (const size of sizes) {
    await phone.page.locator(showing).first().waitFor();
    await phone.resize(size);
    expect.soft(await faultsInView(phone.page), `${showing} at ${size.width}×${size.height}`).toEqual([]);
  }
}
