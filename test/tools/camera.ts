import { chromium, type Page } from '@playwright/test';
import { chromiumPath } from '../browser/support/programs';

/** Lends a page of Chromium. */
export async function withPage(deviceScaleFactor: number, use: (page: Page) => Promise<void>) {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  try {
    await use(await browser.newPage({ deviceScaleFactor }));
  } finally {
    await browser.close();
  }
}
