import type { Rolldown } from 'vite';

const gameOf = (path: string): string | undefined => /\/src\/games\/(?!screen\/)([^/]+)\//.exec(path)?.[1];

/**
 * The service worker fetches its files one at a time, so there are few: what home needs, what every game needs, the
 * text pages, and one for each game. An earlier group takes a module first, and each takes what its modules import.
 */
const split = (mayShare: (path: string) => boolean): Rolldown.OutputOptions => ({
  codeSplitting: {
    groups: [
      { name: 'start', tags: ['$initial'], test: mayShare },
      { name: 'shared', test: (path) => mayShare(path) && !gameOf(path) && !path.includes('/app/pages/') },
      { name: 'betting', test: (path) => gameOf(path) === 'betting' },
      { name: gameOf, debugName: 'games' },
    ],
  },
});

export const chunks = split(() => true);

/** WebKit runs a worker's entry a second time if a chunk imports it, so the entry has a file to itself. */
export const workerChunks: Rolldown.OutputOptions = {
  ...split((path) => !path.endsWith('/src/worker/worker.ts')),
  // V8 compiles a table into the code that reads it only if its name cannot be bound again.
  topLevelVar: false,
};
