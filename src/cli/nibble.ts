#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './server';

const USAGE =
  'Usage: nibble [--port N]\nServes the Nibble card app on this machine, on port 4173 unless another is given.';

function inWords(error: unknown, port: string): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  return `${message}\n${USAGE}`;
}

let port = '4173';
try {
  const { values } = parseArgs({ options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } } });
  port = values.port ?? port;
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
    throw new RangeError(`The port must be a whole number from 0 to 65535, not “${port}”.`);
  if (values.help) console.log(USAGE);
  else {
    const server = await serve(fileURLToPath(new URL('../dist', import.meta.url)), Number(port));
    console.log(`Nibble is at http://localhost:${(server.address() as AddressInfo).port}/`);
  }
} catch (error) {
  console.error(`nibble: ${inWords(error, port)}`);
  process.exitCode = 1;
}
