import { expect } from '@playwright/test';
import type { Phone } from '../support/phone';

/** The buttons that can be pressed. They are disabled for a moment when they first appear. */
export const ARMED = '.dock [data-move]:enabled';
export const PLAYABLE = '[data-place="hand"] ~ [data-card][tabindex="0"]';

/** Stays in every hand as cheaply as it can, dumps one card, and saves one where a single tap finds a save. */
export async function takeTurn(phone: Phone) {
  const { page } = phone;
  await page.locator(ARMED).first().waitFor();
  const played = await phone.played();
  const cards = page.locator(PLAYABLE);
  const isPicking = (await page.locator('.dock :is([data-move^="dump:"], [data-move^="save:"])').count()) > 0;
  if (!isPicking && (await cards.count()) > 0) {
    const prompt = page.locator('.dock-prompt');
    const before = await prompt.innerText();
    await phone.tap(cards.last());
    await expect(prompt).not.toHaveText(before);
  }
  const primary = page.locator(`${ARMED}.primary`);
  await phone.tap((await primary.count()) > 0 ? primary : ARMED);
  await expect.poll(() => phone.played(), { intervals: [20] }).toBeGreaterThan(played);
}
