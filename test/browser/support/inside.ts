// Runs inside a phone's namespace: the web server and, if it is asked for, a Firefox, which is driven over a socket.
import { serve } from '../../../src/cli/server';
import { findProgram } from './programs';

const [folder, port, browserName] = process.argv.slice(2);
const server = await serve(folder, Number(port));
let evaluate = async (expression: string): Promise<unknown> => expression;
let quit = async () => {};

if (browserName === 'firefox') {
  const { default: puppeteer } = await import('puppeteer-core');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    extraPrefsFirefox: {
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
      // Without this a fake camera does not count as an open one, and Firefox finds no address.
      'media.navigator.permission.fake': true,
    },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 390, height: 844 });
  await page.goto(`http://localhost:${port}/#/`);
  await page.waitForFunction(() => document.body.textContent!.includes('Ready offline'), { timeout: 120_000 });
  server.close();
  server.closeAllConnections();
  evaluate = (expression) => page.evaluate(expression);
  quit = () => browser.close();
}

process.on('message', async (expression: string) => process.send!({ value: await evaluate(expression).catch(String) }));
process.on('disconnect', () => quit().finally(() => process.exit()));
process.send!({});
