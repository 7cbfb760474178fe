import { runnerImport } from 'vite';
import { type ManifestOptions, VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { chunking } from './src/build/chunks.ts';
import { sizeBudget } from './src/build/size-budget.ts';
import { workerEntry } from './src/build/worker-entry.ts';

// It reads the catalog, whose imports only Vite resolves.
const { module } = await runnerImport<{ manifest: Partial<ManifestOptions> }>('./src/build/manifest.ts');

const offline = VitePWA({
  manifest: module.manifest,
  registerType: 'prompt',
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,svg,png}'],
    globIgnores: ['screenshots/**'],
    clientsClaim: true,
    // From a site's root, these two would take over the pages and delete the caches of every app in a folder.
    // The app has one page, whatever its query, and one cache, which each release prunes.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
    ignoreURLParametersMatching: [/^/],
  },
});

// The one build for Node is that of the `nibble` command.
export default defineConfig(({ isSsrBuild }) => ({
  base: './',
  worker: { format: 'es' },
  build: isSsrBuild ? { copyPublicDir: false } : { target: 'es2022', ...chunking },
  plugins: isSsrBuild ? [] : [workerEntry(), offline, sizeBudget()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, maxWorkers: '100%' },
}));
