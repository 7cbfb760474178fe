import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const layers = (...names) => ({
  regex: `(^|/)(${names.join('|')})/`,
  message: 'Imports point one way: app → screens → table, match → rules → engine, cards.',
});
const browserOnly = {
  regex: '^(preact|@preact|hammerjs|idb-keyval)|\\.(tsx|css)$',
  message: 'Rules and brains run under Node and in the worker.',
};
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const pure = {
  'no-restricted-globals': [
    'error',
    ...['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'Date', 'performance', 'crypto', 'setTimeout'],
  ],
  'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded generator.' }],
};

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
      ...forbid(layers('app', 'games', 'match', 'storage', 'history', 'table', 'worker', 'ui'), browserOnly),
    },
  },
  { files: ['src/games/**', 'src/history/**'], rules: forbid(layers('app')) },
  { files: ['src/match/**'], rules: forbid(layers('app', 'history', 'screen', 'table', 'ui')) },
  {
    files: ['src/storage/**', 'src/worker/**'],
    rules: forbid(layers('app', 'history', 'match', 'screen', 'table', 'ui')),
  },
  {
    files: ['src/games/**/*.ts'],
    ignores: ['src/games/**/screen/**'],
    rules: {
      ...pure,
      ...forbid(layers('app', 'match', 'storage', 'history', 'table', 'worker', 'ui', 'screen'), browserOnly),
    },
  },
  {
    files: ['src/table/**', 'src/ui/**'],
    rules: forbid(layers('app', 'games', 'match', 'storage', 'history', 'worker')),
  },
);
