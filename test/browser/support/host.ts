import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { serve } from '../../../src/cli/server';

/** The production build under test. */
export const DIST = resolve(process.env.NIBBLE_DIST ?? 'dist');

/** A static host that can be stopped, and started again at the same address. */
export class Host {
  private server?: Server;
  private port = 0;

  get url() {
    return `http://localhost:${this.port}/`;
  }

  async start(folder = DIST) {
    await this.stop();
    this.server = await serve(folder, this.port);
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  async stop() {
    const { server } = this;
    this.server = undefined;
    if (!server) return;
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    await closed;
  }
}
