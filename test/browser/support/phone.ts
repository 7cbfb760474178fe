import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type BrowserContext,
  type CDPSession,
  chromium,
  expect,
  type LaunchOptions,
  type Locator,
  type Page,
} from '@playwright/test';
import type { SavedGame } from '../../../src/storage/record';
import type { Settings } from '../../../src/storage/settings';
import { distance, DOUBLE_TAP_MS, SAME_SPOT } from '../../../src/ui/double-tap';
import { Host } from './host';
import { chromiumPath } from './programs';

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  smallOnItsSide: { width: 568, height: 320 },
  landscape: { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
};

interface Point {
  x: number;
  y: number;
}
/** A CSS selector, a locator or a point on the screen. */
type Target = string | Locator | Point;

export const CURTAIN = '[data-curtain]';
export const card = (name: string) => `[data-card="${name}"]`;
export const place = (name: string | number) => `[data-place="${name}"]`;
export const moveControl = (move: string) => `[data-move="${move}"]`;

/** Nobody waits between taps on it. */
const STOCK: Target[] = [place('stock'), moveControl('draw'), '[data-id="stock"]'];

/** WebRTC sends to every interface, and a test that taps at random may open a table. */
const NO_WEBRTC = 'delete globalThis.RTCPeerConnection; delete globalThis.webkitRTCPeerConnection';

const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Chromium as a phone: real touches, a profile that outlives the browser, and a host of its own. */
export class Phone {
  readonly host = new Host();
  /** Uncaught errors of every page so far. */
  readonly errors: string[] = [];
  /** In milliseconds. A tap that takes no time cannot be stretched into a long press by a busy machine. */
  tapTiming = { down: 0, after: 0 };
  /** While it is set, each tap is doubled, this far off and this many milliseconds later. */
  doubling?: () => Point & { gap: number };
  context!: BrowserContext;
  page!: Page;
  cdp!: CDPSession;
  private lastTap?: Point & { time: number; target: Target };
  private readonly profile = mkdtempSync(join(tmpdir(), 'nibble-phone-'));

  /** Whether it is in a network namespace of its own. No other browser may use WebRTC. */
  protected readonly isIsolated: boolean = false;

  protected constructor(
    private size: typeof SIZES.phone,
    private readonly scale: number,
  ) {}

  static async start(size = SIZES.phone, scale = 1) {
    const phone = new Phone(size, scale);
    await phone.host.start();
    await phone.launch();
    return phone;
  }

  protected program(): LaunchOptions {
    return { executablePath: chromiumPath() };
  }

  async launch() {
    this.context = await chromium.launchPersistentContext(this.profile, {
      ...this.program(),
      viewport: this.size,
      deviceScaleFactor: this.scale,
      hasTouch: true,
      isMobile: true,
    });
    // tsx, which runs the benchmarks and tools, wraps named functions in this, even those sent to the page.
    await this.context.addInitScript('globalThis.__name = (value) => value');
    if (!this.isIsolated) await this.context.addInitScript(NO_WEBRTC);
    this.context.on('weberror', (error) => this.errors.push(error.error().stack ?? error.error().message));
    await this.use(this.context.pages()[0]);
    await this.page.goto('about:blank');
  }

  /** Sends all further touches to this window. */
  async use(page: Page) {
    this.page = page;
    this.cdp = await this.context.newCDPSession(page);
  }

  /** Kills every process of the browser, with no warning. */
  async kill() {
    const session = await this.context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const closed = new Promise((done) => this.context.once('close', done));
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
    await closed;
  }

  /** Kills the browser, and opens the app again with no hash, as its icon does. */
  async restart() {
    await this.kill();
    await this.launch();
    await this.page.goto(this.host.url);
  }

  async stop() {
    await this.context.close();
    await this.host.stop();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Opens a route such as `#/bisley?deal=1`. */
  async open(hash: string) {
    await this.page.goto(this.host.url + hash);
  }

  /** Opens a game by its link, and waits until it is stored and dealt. */
  async openGame(hash: string) {
    await this.open(hash);
    await this.page.waitForFunction(() => !/\?|\/new/.test(location.hash));
    await this.saved();
    await this.still();
  }

  /** Stores settings, and leaves the app at home with them in force. */
  async setSettings(settings: Partial<Settings>) {
    await this.open('#/');
    await this.page.getByRole('heading', { name: 'Bisley' }).waitFor();
    await this.store({ settings });
    await this.page.reload();
  }

  /**
   * Chromium's own dialogs cannot be seen here, and take every touch until they are answered: that of Install, until
   * the page is reloaded. Call this before opening the app.
   */
  async declineBrowserDialogs() {
    this.page.on('filechooser', () => {});
    await this.page.addInitScript(() => {
      addEventListener('beforeinstallprompt', (offer) =>
        Object.assign(offer, { prompt: async () => ({ outcome: 'dismissed' }) }),
      );
      // A list of options is a window of its own.
      addEventListener('mousedown', (event) => event.target instanceof HTMLSelectElement && event.preventDefault());
    });
  }

  async readyOffline() {
    await this.open('#/');
    await this.page.getByText('Ready offline').waitFor();
  }

  async resize(size: typeof SIZES.phone) {
    this.size = size;
    await this.page.setViewportSize(size);
    await this.still();
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async played() {
    return Number(await this.page.locator('[data-game]').getAttribute('data-played'));
  }

  async expectPlayed(count: number) {
    await expect(this.page.locator('[data-game]')).toHaveAttribute('data-played', String(count));
  }

  /** Waits until every move made is stored. */
  async saved() {
    await this.page.waitForFunction(() => {
      const table = document.querySelector<HTMLElement>('[data-game]')?.dataset;
      return table && table.saved === table.played;
    });
  }

  /** Waits until nothing is on the move. */
  async still() {
    await this.page.evaluate(async () => {
      const moving = () => document.getAnimations().filter(({ effect }) => effect!.getTiming().iterations === 1);
      do {
        await Promise.allSettled(moving().map(({ finished }) => finished));
        await new Promise(requestAnimationFrame);
      } while (moving().some(({ playState }) => playState === 'running'));
    });
  }

  /** A point at which a finger would hit the target: of a card, the middle of what shows of it. */
  async pointOf(target: Target): Promise<Point> {
    if (typeof target !== 'string' && 'x' in target) return target;
    const locator = typeof target === 'string' ? this.page.locator(target).first() : target;
    await locator.waitFor();
    return locator.evaluate(async (element) => {
      for (let inner: Element | null = element; inner; inner = inner.parentElement)
        await Promise.allSettled(inner.getAnimations().map(({ finished }) => finished));
      if (!element.closest('.surface')) element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      const shares = [0.5, 0.15, 0.08];
      const points = shares.flatMap((down) =>
        shares.map((across) => ({ x: x + width * across, y: y + height * down })),
      );
      const hits = (point: Point) => element.contains(document.elementFromPoint(point.x, point.y));
      // A card that is still in the air may be about to cover the middle.
      if (element.matches('.card'))
        await Promise.allSettled(
          [...document.querySelectorAll('.card')]
            .flatMap((other) => other.getAnimations())
            .map(({ finished }) => finished),
        );
      return points.find(hits) ?? points[0];
    });
  }

  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ...touchPoints: Point[]) {
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** The target's point, after the look that a person takes before touching the same spot again. */
  private async aim(target: Target) {
    const point = await this.pointOf(target);
    const last = this.lastTap;
    const wait = last && distance(point, last) < SAME_SPOT + 1 ? last.time + DOUBLE_TAP_MS + 10 - Date.now() : 0;
    if (wait <= 0 || (target === last?.target && STOCK.includes(target))) return point;
    await sleep(wait);
    return this.pointOf(target);
  }

  async tap(target: Target) {
    const point = await this.aim(target);
    const { down, after } = this.tapTiming;
    if (this.doubling) await this.tapQuickly(point, this.doubling());
    else await Promise.all([this.touch('touchStart', point), sleep(down).then(() => this.touch('touchEnd'))]);
    this.lastTap = { ...point, target, time: Date.now() };
    await sleep(after);
  }

  /**
   * A tap, and then more without a look, each so far from the first and so many milliseconds after the one before. They
   * carry their own times, as a screen's do, so that a busy machine cannot pull them apart.
   */
  async tapQuickly(target: Target, ...more: (Point & { gap: number })[]) {
    const point = await this.aim(target);
    let time = Date.now();
    for (const { x, y, gap } of [{ x: 0, y: 0, gap: 0 }, ...more]) {
      time += gap;
      await sleep(time - Date.now());
      const send = (type: 'touchStart' | 'touchEnd', ...touchPoints: Point[]) =>
        this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
      await Promise.all([send('touchStart', { x: point.x + x, y: point.y + y }), send('touchEnd')]);
    }
    this.lastTap = { ...point, target, time: Date.now() };
  }

  doubleTap(target: Target, gap = 150) {
    return this.tapQuickly(target, { x: 3, y: -2, gap });
  }

  private async slide(from: Point, to: Point, steps: number) {
    const along = (share: number) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    const moves = Array.from({ length: steps }, (_, step) => along((step + 1) / steps));
    await Promise.all([this.touch('touchStart', from), ...moves.map((point) => this.touch('touchMove', point))]);
  }

  /** Carries a card so that its middle lies on the target, rests, and lets go. */
  async drag(from: Target, to: Target) {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    const box = typeof from === 'string' ? await this.page.locator(from).first().boundingBox() : null;
    const grip = box ? { x: start.x - box.x - box.width / 2, y: start.y - box.y - box.height / 2 } : { x: 0, y: 0 };
    await this.slide(start, { x: end.x + grip.x, y: end.y + grip.y }, 6);
    await sleep(320);
    await this.touch('touchEnd');
  }

  /** Carries a card to the target, and lets go without slowing down. */
  async dragQuickly(from: Target, to: Target) {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    await Promise.all([this.slide(start, end, 4), this.touch('touchEnd')]);
  }

  /** A quick stroke of a few pixels towards the target. */
  async flick(from: Target, towards: Target, length = 36) {
    const [start, end] = [await this.pointOf(from), await this.pointOf(towards)];
    const share = length / Math.hypot(end.x - start.x, end.y - start.y);
    const stop = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
    await Promise.all([this.slide(start, stop, 3), this.touch('touchEnd')]);
  }

  async swipe(from: Point, across: number) {
    await Promise.all([this.slide(from, { x: from.x + across, y: from.y }, 4), this.touch('touchEnd')]);
  }

  /** Presses until `until` resolves. */
  async hold(target: Target, until: () => Promise<unknown> = () => sleep(700)) {
    await this.touch('touchStart', await this.aim(target));
    await until();
    await this.touch('touchEnd');
  }

  /** Holds the curtain's button until it lifts, and reads any recap away unless asked not to. */
  async liftCurtain(recap: 'close' | 'leave' = 'close') {
    await this.hold(CURTAIN, () => this.page.locator('.curtain').waitFor({ state: 'detached' }));
    await this.still();
    if (recap === 'leave' || !(await this.button('Continue').isVisible())) return;
    await this.tap(this.button('Continue'));
    await expect(this.page.locator('dialog')).toHaveCount(0);
  }

  /** Writes straight to the app's database. */
  async store(entries: Record<string, unknown>) {
    await this.page.evaluate(async (given) => {
      const opening = indexedDB.open('nibble');
      await new Promise((done) => (opening.onsuccess = done));
      const transaction = opening.result.transaction('records', 'readwrite');
      for (const [key, value] of Object.entries(given)) transaction.objectStore('records').put(value, key);
      await new Promise((done) => (transaction.oncomplete = done));
      opening.result.close();
    }, entries);
  }

  /** The values in the app's database whose keys start with the prefix. */
  stored<Value = SavedGame>(prefix = 'game:'): Promise<Value[]> {
    return this.page.evaluate(async (start) => {
      const opening = indexedDB.open('nibble');
      await new Promise((done) => (opening.onsuccess = done));
      const store = opening.result.transaction('records').objectStore('records');
      const reading = store.getAll(IDBKeyRange.bound(start, `${start}\uffff`));
      await new Promise((done) => (reading.onsuccess = done));
      opening.result.close();
      return reading.result;
    }, prefix);
  }

  /** The stored record of the game on screen. */
  async record() {
    await this.saved();
    const id = await this.page.evaluate(() => history.state.game as string);
    return (await this.stored(`game:${id}`))[0];
  }

  /** Every face-up card and where it is said to lie, to compare positions by. */
  position() {
    return this.page.locator('[data-card]').evaluateAll((cards) => cards.map((one) => one.ariaLabel).sort());
  }
}
