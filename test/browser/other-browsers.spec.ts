import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { Host } from './support/host';
import { findProgram } from './support/programs';

/** The little that is asked of a browser that Playwright cannot drive. */
interface Driver {
  go(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  quit(): Promise<unknown>;
}

async function firefox(): Promise<Driver> {
  const executablePath = findProgram('FIREFOX', 'firefox-esr', 'firefox');
  // WebRTC sends to every interface, so it is for browsers in network namespaces alone.
  const extraPrefsFirefox = { 'media.peerconnection.enabled': false };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  return {
    go: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    quit: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return port;
}

async function webkit(): Promise<Driver> {
  const port = await freePort();
  const program = ['-a', findProgram('WEBKIT_DRIVER', 'WebKitWebDriver'), `--port=${port}`];
  const driver = spawn(findProgram('XVFB_RUN', 'xvfb-run'), program, { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid!);
  const call = async (path: string, body?: object, method = 'POST') => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => call('/status', undefined, 'GET')).toPass({ timeout: 60_000 });
    const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
    const press = (x: number, y: number) => [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    return {
      go: (url) => call(`${session}/url`, { url }),
      reload: () => call(`${session}/refresh`, {}),
      evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        call(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions: press(x, y) }] }),
      quit: () => call(session, undefined, 'DELETE').finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Runs in the page. */
function countMessages() {
  const messages = { asked: 0, answered: 0 };
  const onAnswer = () => messages.answered++;
  const { postMessage } = Worker.prototype;
  Object.assign(window, { messages });
  Worker.prototype.postMessage = function (this: Worker, ...parts: unknown[]) {
    messages.asked++;
    this.addEventListener('message', onAnswer);
    Reflect.apply(postMessage, this, parts);
  };
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit }))
  test(`${name} plays, reloads and resumes`, async () => {
    const host = await new Host().start();
    const browser = await launch();
    const has = (selector: string) =>
      expect
        .poll(() => browser.evaluate(`!!document.querySelector('${selector}')`), { message: selector, timeout: 60_000 })
        .toBe(true);
    const click = async (selector: string) => {
      await has(selector);
      await expect.poll(() => browser.evaluate('document.getAnimations().length')).toBe(0);
      const box = await browser.evaluate(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
      const { x, y, width, height } = box as DOMRect;
      await browser.click(x + width / 2, y + height / 2);
    };
    try {
      await browser.go(`${host.url}#/bisley?deal=230`);
      await browser.evaluate('delete globalThis.RTCPeerConnection');
      await click('[data-card="2D"]');
      await has('[data-played="2"][data-saved="2"]');
      await browser.reload();
      await browser.evaluate('delete globalThis.RTCPeerConnection');
      await has('[data-played="2"] [data-card="KS"][aria-label*="foundation"]');
      await browser.evaluate(`(${countMessages})()`);
      await click('.tool:nth-child(3)');
      await has('.remark.hint');
      await click('.tool:nth-child(4)');
      await has('[data-played="0"][data-saved="0"]');
      await has('[data-card="2D"] > .face > svg');
      await click('.tool:nth-child(1)');
      await click('dialog [aria-label="Close"]');
      await has('body:not(:has(dialog)) .tool:nth-child(1)');
      await click('.tool:nth-child(3)');
      await has('.remark.hint');
      const { asked, answered } = (await browser.evaluate('window.messages')) as Record<string, number>;
      expect(asked).toBeGreaterThan(0);
      expect(answered, 'the worker answers each call once').toBe(asked);
    } finally {
      await browser.quit();
      await host.stop();
    }
  });
