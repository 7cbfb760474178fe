import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import type { Settings } from '../../../src/storage/settings';
import { DIST, Host } from './host';
import { IP, type Network } from './network';
import { Phone, SIZES } from './phone';
import { chromiumPath } from './programs';

export const CODE = '[data-code]';
export const CODE_ENTRY = '[data-code-entry]';
export const START = '[data-start]';

/** Each namespace has its own ports. */
const PORT = 4173;
const FILM = { width: 640, height: 480 };

/** A web server inside a namespace, and with it a Firefox if that is named. */
export class HostInside extends Host {
  private child?: ChildProcess;

  constructor(
    private readonly namespace: string,
    private readonly browser = '',
  ) {
    super();
  }

  override get url() {
    return `http://localhost:${PORT}/`;
  }

  override async start() {
    const script = fileURLToPath(new URL('inside.ts', import.meta.url));
    const command = [process.execPath, '--import', 'tsx', script, DIST, String(PORT), this.browser];
    this.child = spawn(IP, ['netns', 'exec', this.namespace, ...command], { stdio: ['ignore', 1, 2, 'ipc'] });
    await this.answer();
    return this;
  }

  /** In its Firefox. */
  evaluate(expression: string) {
    this.child!.send(expression);
    return this.answer();
  }

  override async stop() {
    const { child } = this;
    this.child = undefined;
    if (!child?.connected) return;
    child.disconnect();
    await once(child, 'exit');
  }

  private answer() {
    return new Promise<unknown>((resolve, reject) => {
      const onExit = () => reject(new Error('The process in the namespace has ended.'));
      this.child!.once('exit', onExit).once('message', (message: { value?: unknown }) => {
        this.child?.off('exit', onExit);
        resolve(message.value);
      });
    });
  }
}

interface Kit {
  subnet?: string;
  hasCamera?: boolean;
  settings?: Partial<Settings>;
  scale?: number;
}

/** A Chromium in a namespace of its own, with the app installed, the web server stopped, and a film for a camera. */
export class NetworkedPhone extends Phone {
  override readonly host: HostInside;
  protected override readonly isIsolated = true;
  private readonly folder = mkdtempSync(join(tmpdir(), 'nibble-camera-'));
  private readonly film = join(this.folder, 'camera.y4m');

  private constructor(
    readonly namespace: string,
    private readonly kit: Kit,
  ) {
    super(SIZES.phone, kit.scale ?? 1);
    this.host = new HostInside(namespace);
    this.putBeforeCamera(Buffer.alloc(FILM.width * FILM.height, 90), 'w');
  }

  static async on(network: Network, kit: Kit = {}) {
    const phone = new NetworkedPhone(network.add(kit.subnet), kit);
    try {
      await phone.host.start();
      await phone.launch();
      await phone.readyOffline();
      if (kit.settings) await phone.setSettings(kit.settings);
    } finally {
      await phone.host.stop();
    }
    return phone;
  }

  protected override program() {
    const executablePath = join(this.folder, 'chromium');
    const script = `#!/bin/sh\nexec '${IP}' netns exec ${this.namespace} '${chromiumPath()}' "$@"\n`;
    writeFileSync(executablePath, script, { mode: 0o755 });
    const camera = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${this.film}`];
    const permission = this.kit.hasCamera === false ? '--deny-permission-prompts' : '--use-fake-ui-for-media-stream';
    return { executablePath, args: [...camera, permission] };
  }

  override async stop() {
    await super.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async code() {
    return (await this.page.locator(CODE).getAttribute('data-code'))!;
  }

  async paste(text: string) {
    await this.page.locator(CODE_ENTRY).fill(text);
    await this.page.locator(CODE_ENTRY).press('Enter');
  }

  /** Holds a picture of the code on the other's screen, a little askew, before this phone's camera. */
  async scan(other: NetworkedPhone) {
    const picture = (await other.page.locator(CODE).screenshot()).toString('base64');
    const grey = await this.page.evaluate(
      async ({ picture, width, height }) => {
        const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.fillStyle = '#555';
        context.fillRect(0, 0, width, height);
        context.translate(width / 2, height / 2);
        context.rotate(0.12);
        context.drawImage(image, -170, -170, 340, 340);
        const greens = context.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
        return btoa(Array.from(greens, (green) => String.fromCharCode(green)).join(''));
      },
      { picture, ...FILM },
    );
    this.putBeforeCamera(Buffer.from(grey, 'base64'));
  }

  lookAway() {
    this.putBeforeCamera(Buffer.alloc(FILM.width * FILM.height, 90));
  }

  /** One exchange of codes with a host that shows an invitation. This phone must be ready to take one. */
  async join(host: NetworkedPhone, by: 'camera' | 'paste' = 'camera') {
    await (by === 'camera' ? this.scan(host) : this.paste(await host.code()));
    await (by === 'camera' ? host.scan(this) : host.paste(await this.code()));
    await expect(this.page.locator(CODE)).toHaveCount(0);
    for (const phone of [this, host]) phone.lookAway();
  }

  /** Chromium reads its one frame again and again, so the file is written over in place. */
  private putBeforeCamera(grey: Buffer, flag = 'r+') {
    const head = `YUV4MPEG2 W${FILM.width} H${FILM.height} F5:1 Ip A1:1 C420jpeg\nFRAME\n`;
    writeFileSync(this.film, Buffer.concat([Buffer.from(head), grey, Buffer.alloc(grey.length / 2, 128)]), { flag });
  }
}
