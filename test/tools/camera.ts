import { execFileSync } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';

/** Lends a page of the Chromium that CHROMIUM names, or else the one on the PATH. */
export async function withPage(deviceScaleFactor: number, use: (page: Page) => Promise<void>) {
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    await use(await browser.newPage({ deviceScaleFactor }));
  } finally {
    await browser.close();
  }
}
