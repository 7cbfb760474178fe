import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES: Readonly<Partial<Record<string, string>>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

async function answer(folder: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  // An absolute path cannot climb above its root once it is normalised.
  const path = normalize(`/${decodeURIComponent((request.url ?? '/').split('?')[0])}`);
  const file = join(folder, /[/\\]$/.test(path) ? `${path}index.html` : path);
  const body = await readFile(file);
  response.writeHead(200, {
    'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
    'Cache-Control': 'no-cache',
  });
  response.end(body);
}

/** Serves a folder's files to this machine alone. Port 0 takes any free one. */
export const serve = (folder: string, port: number): Promise<Server> =>
  new Promise((resolve, reject) => {
    const server = createServer((request, response) =>
      answer(folder, request, response).catch(() => response.writeHead(404).end('Not found')),
    );
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
