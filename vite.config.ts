import { runnerImport } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunks } from './src/build/chunks.ts';
import { sizeBudget } from './src/build/size-budget.ts';

// It reads the catalog, whose imports only Vite resolves.
const { module } = await runnerImport<{ manifest: Partial<ManifestOptions> }>('./src/build/manifest.ts');

const offline = VitePWA({
  manifest: module.manifest,
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  workbox: { globPatterns: ['**/*.{html,js,css,svg,png}'], globIgnores: ['screenshots/**'], clientsClaim: true },
});

// The one build for Node is that of the `nibble` command.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  worker: { format: 'es', rolldownOptions: { output: chunks } },
  build: isSsrBuild
    ? { copyPublicDir: false }
    : { target: 'es2022', modulePreload: { polyfill: false }, rolldownOptions: { output: chunks } },
  plugins: isSsrBuild ? [] : [offline, sizeBudget()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
}));
