import type { Phone } from '../browser/support/phone';

/** Chromium slows a page's own thread alone, and not its workers. */
export const throttle = ({ cdp }: Phone, rate = 4) => cdp.send('Emulation.setCPUThrottlingRate', { rate });

/** Runs in the page: notes when the first frame with the selector's element in it has been drawn. */
export function noteFirstFrame(selector: string) {
  const drawnAt = new Promise((drawn) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => drawn(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { drawnAt });
}

/** The time that `noteFirstFrame` notes. Playwright's ways of waiting would load a large script into the page being timed. */
export async function drawnAt({ cdp }: Phone) {
  const { result } = await cdp.send('Runtime.evaluate', { expression: 'drawnAt', awaitPromise: true });
  return result.value as number;
}
