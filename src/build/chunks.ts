import type { Rolldown } from 'vite';

const gameOf = (path: string): string | undefined => /\/src\/games\/(?!screen\/)([^/]+)\//.exec(path)?.[1];

/**
 * The service worker fetches its files one at a time, so there are few: what home needs, what every game needs, the
 * text pages, and one for each game. An earlier group takes a module first, and each takes what its modules import.
 */
export const chunks: Rolldown.OutputOptions = {
  codeSplitting: {
    groups: [
      { name: 'start', tags: ['$initial'] },
      { name: 'shared', test: (path) => !gameOf(path) && !path.includes('/app/pages/') },
      { name: 'betting', test: (path) => gameOf(path) === 'betting' },
      { name: gameOf, debugName: 'games' },
    ],
  },
};
