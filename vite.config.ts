import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  build: { target: 'es2022', modulePreload: { polyfill: false } },
  plugins: [
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg,png}'], globIgnores: ['screenshots/**'], clientsClaim: true },
      manifest: { name: 'Nibble' },
    }),
  ],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000 },
});
