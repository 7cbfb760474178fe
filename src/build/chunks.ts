import type { BuildEnvironmentOptions, Rolldown } from 'vite';
import { WORKER_ENTRY } from './worker-entry.ts';

const gameOf = (path: string): string | undefined => /\/src\/games\/(?!screen\/)([^/]+)\//.exec(path)?.[1];

/** What a game on one phone can start without. It has files of its own, unless the game imports it after all. */
const isForLater = (path: string): boolean =>
  /\/src\/(app\/)?(pages|review|compare|puzzles|together)\/|\/node_modules\/qr\//.test(path);

/** The catalog offers brains and judges to anyone, but the page takes only rules from it. */
const pageMayLoad = (path: string, from: string): boolean =>
  !from.endsWith('/games/catalog.ts') || path.endsWith('/rules.ts');

/** Whether a module is imported from an entry, however indirectly. */
function reachedFrom(
  entry: string,
  mayLoad: typeof pageMayLoad,
): (path: string, graph: Rolldown.ChunkingContext) => boolean {
  return (path, graph) => {
    const found = new Set([path]);
    for (const each of found) {
      if (each.endsWith(entry)) return true;
      const { importers = [], dynamicImporters = [] } = graph.getModuleInfo(each) ?? {};
      for (const from of [...importers, ...dynamicImporters.filter((from) => mayLoad(each, from))]) found.add(from);
    }
    return false;
  };
}

const isWorkers = reachedFrom(WORKER_ENTRY, () => true);
const isPages = reachedFrom('/index.html', pageMayLoad);
const isHomes = reachedFrom('/index.html', () => false);

/** WebKit runs a worker's entry a second time if a chunk imports it, so the entry is in none of these. */
function workersChunk(path: string, graph: Rolldown.ChunkingContext): string | undefined {
  if (path.endsWith(WORKER_ENTRY) || !isWorkers(path, graph)) return undefined;
  if (isHomes(path, graph)) return 'engine.pure';
  return `${gameOf(path) ?? 'common'}${isPages(path, graph) ? '' : '-thinking'}.pure`;
}

/**
 * The page and the worker are one build, so that the rules are shipped once. What the worker needs is kept apart from
 * all that needs a page. The service worker fetches its files one at a time, so the rest are few: what home needs, what
 * every game needs, one for each game, one to study a game, and others for later. An earlier group takes a module first.
 */
export const chunking: BuildEnvironmentOptions = {
  // Preloading needs a document, which a worker does not have.
  modulePreload: {
    polyfill: false,
    resolveDependencies: (file, imported) => (file.includes('.pure-') ? [] : imported),
  },
  rolldownOptions: {
    preserveEntrySignatures: 'allow-extension',
    output: {
      // V8 compiles a table into the code that reads it only if its name cannot be bound again.
      topLevelVar: false,
      codeSplitting: {
        groups: [
          { name: workersChunk, debugName: 'worker', includeDependenciesRecursively: false },
          { name: 'start', tags: ['$initial'], test: (path) => !path.endsWith(WORKER_ENTRY) },
          { name: 'shared', test: (path) => !path.endsWith(WORKER_ENTRY) && !gameOf(path) && !isForLater(path) },
          { name: 'betting', test: (path) => gameOf(path) === 'betting' },
          { name: gameOf, debugName: 'games' },
          { name: 'study', test: /\/src\/app\/(review|compare)\// },
        ],
      },
    },
  },
};
