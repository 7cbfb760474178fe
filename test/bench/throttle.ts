import type { Phone } from '../browser/support/phone';

/** Chromium slows a page's own thread alone, and not its workers. */
export const throttle = ({ cdp }: Phone, rate = 4) => cdp.send('Emulation.setCPUThrottlingRate', { rate });

/** Runs in the page: notes when the first frame with the selector's element in it has been drawn. */
export function noteFirstFrame(selector: string) {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { drawnAt: performance.now() })));
  });
  Object.assign(window, { drawnAt: undefined });
  observer.observe(document, { childList: true, subtree: true });
}

/** The time that `noteFirstFrame` noted. */
export const drawnAt = async ({ page }: Phone) =>
  (await (await page.waitForFunction('window.drawnAt', undefined, { polling: 250 })).jsonValue()) as number;
