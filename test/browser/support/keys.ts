import type { Page } from '@playwright/test';

const MOST_PRESSES = 80;

/** Presses a key until the focus is on an element that matches the selector. */
export async function pressUntil(page: Page, key: string, selector: string) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await page.evaluate((wanted) => document.activeElement!.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${selector}.`);
}
