import type { Rolldown } from 'vite';

const gameOf = (path: string): string | undefined => /\/src\/games\/(?!screen\/)([^/]+)\//.exec(path)?.[1];

/** What a game on one phone can start without. It has files of its own, unless the game imports it after all. */
const isForLater = (path: string): boolean =>
  /\/src\/(app\/)?(pages|review|compare|puzzles|together)\/|\/node_modules\/qr\//.test(path);

/**
 * The service worker fetches its files one at a time, so there are few: what home needs, what every game needs, one
 * for each game, one to study a game, and others for later. An earlier group takes a module first, and each takes what
 * its modules import.
 */
const split = (mayShare: (path: string) => boolean): Rolldown.OutputOptions => ({
  codeSplitting: {
    groups: [
      { name: 'start', tags: ['$initial'], test: mayShare },
      { name: 'shared', test: (path) => mayShare(path) && !gameOf(path) && !isForLater(path) },
      { name: 'betting', test: (path) => gameOf(path) === 'betting' },
      { name: gameOf, debugName: 'games' },
      { name: 'study', test: /\/src\/app\/(review|compare)\// },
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
