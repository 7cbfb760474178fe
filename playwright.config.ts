import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  outputDir: process.env.NIBBLE_DIST ? `${process.env.NIBBLE_DIST}-results` : 'test-results',
  timeout: 600_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
});
