import type { Plugin } from 'vite';

export const WORKER_ENTRY = '/src/worker/worker.ts';

/** Makes `worker.ts?worker&url` a second entry of the page's build, where Vite would bundle it apart. */
export const workerEntry = (): Plugin => ({
  name: 'worker-entry',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\/worker\?worker&url$/ },
    handler: () => '\0worker-url',
  },
  load: {
    filter: { id: /^\0worker-url$/ },
    handler(): string {
      const file = this.emitFile({ type: 'chunk', id: this.environment.config.root + WORKER_ENTRY, name: 'worker' });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  },
});
