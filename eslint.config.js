import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = (...names) => ({
  regex: `(^|/)(${names.join('|')})/`,
  message: 'Imports point one way: app → screens → table, client → the host’s protocol; host → rules → engine, cards.',
});
const browserOnly = {
  regex: '^(preact|@preact|hammerjs|idb-keyval)|\\.(tsx|css)$',
  message: 'Rules, brains and the host run under Node and in the worker.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const BROWSER = ['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'BroadcastChannel'];
const without = (...globals) => ({ 'no-restricted-globals': ['error', ...globals] });
const pure = {
  ...without(...BROWSER, 'Date', 'performance', 'crypto', 'setTimeout'),
  'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded generator.' }],
};
const protocolOnly = {
  regex: '(^|/)host/(?!protocol$|channel$)|(^|/)(device|storage)/',
  message: 'A client knows the host only by its protocol.',
};
const clientOnly = { regex: '(^|/)client/(asking|join|help)$', message: 'A screen is handed a client, and no more.' };
const throughSurroundings = {
  regex: '(^|/)(worker/|storage/(?!record$|names$|summary$))',
  allowTypeImports: true,
  message: 'The host reaches the worker and storage through its surroundings.',
};
const ABOVE_THE_RULES = ['app', 'client', 'device', 'host', 'storage', 'history', 'table', 'worker', 'ui'];

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src/engine/**', 'src/cards/**'],
    rules: {
      ...pure,
      ...forbid(layers(...ABOVE_THE_RULES, 'games'), browserOnly),
    },
  },
  { files: ['src/history/**', 'src/device/**'], rules: forbid(layers('app', 'client', 'screen', 'table')) },
  {
    files: ['src/games/**/screen/**'],
    rules: { ...without('setTimeout', 'setInterval'), ...forbid(layers('app', 'history'), protocolOnly, clientOnly) },
  },
  {
    files: ['src/client/**'],
    rules: {
      ...without(...BROWSER),
      ...forbid(layers('app', 'history', 'screen', 'table', 'ui', 'worker'), protocolOnly),
    },
  },
  {
    files: ['src/host/**'],
    rules: {
      ...without(...BROWSER, 'performance', 'setTimeout'),
      ...forbid(
        layers('app', 'client', 'device', 'history(?!/days$)', 'screen', 'table', 'ui'),
        throughSurroundings,
        browserOnly,
      ),
    },
  },
  {
    files: ['src/together/**'],
    rules: { ...without(...BROWSER), ...forbid(layers('app', 'device', 'history', 'screen', 'table', 'ui', 'worker')) },
  },
  {
    files: ['src/storage/**', 'src/worker/**'],
    rules: forbid(layers('app', 'client', 'device', 'history', 'host', 'screen', 'table', 'ui')),
  },
  {
    files: ['src/games/**/*.ts'],
    ignores: ['src/games/**/screen/**'],
    rules: {
      ...pure,
      ...forbid(layers(...ABOVE_THE_RULES, 'screen'), browserOnly),
    },
  },
  {
    files: ['src/table/**', 'src/ui/**'],
    rules: forbid(layers('app', 'client', 'device', 'games', 'host', 'storage', 'history', 'worker')),
  },
);
