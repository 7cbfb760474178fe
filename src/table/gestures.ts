import Hammer from 'hammerjs';
import type { Point } from './layout';

export interface GestureHandlers {
  /** A finger has landed. By the time that a drag starts it has left the card, so the card is chosen now. */
  down(point: Point, target: EventTarget | null): void;
  tap(): void;
  hold(): void;
  drag(travel: Point): void;
  drop(travel: Point, flicked: boolean): void;
  /** The gesture is over, whether it was finished or cut short. */
  up(): void;
}

const SLOP = 8;
const HOLD_MS = 420;
/** A flick covers this many pixels in its last so many milliseconds. */
const FLICK_DISTANCE = 22;
const FLICK_MS = 130;

interface Sample extends Point {
  readonly time: number;
}

const travelOf = (event: HammerInput): Point => ({ x: event.deltaX, y: event.deltaY });

/** It goes by the events' own times. Hammer's velocity goes by when they were handled, which a busy page distorts. */
function isFlick(path: readonly Sample[]): boolean {
  const end = path[path.length - 1];
  const before = path.findLast(({ time }) => end.time - time >= FLICK_MS) ?? path[0];
  return Math.hypot(end.x - before.x, end.y - before.y) >= FLICK_DISTANCE;
}

/** Returns a function that stops listening. */
export function listenForGestures(surface: HTMLElement, handlers: GestureHandlers): () => void {
  const hammer = new Hammer.Manager(surface, {
    touchAction: 'none',
    recognizers: [
      [Hammer.Pan, { direction: Hammer.DIRECTION_ALL, threshold: SLOP }],
      [Hammer.Press, { time: HOLD_MS, threshold: SLOP }],
      [Hammer.Tap, { time: HOLD_MS, threshold: SLOP + 1, interval: 0 }],
    ],
  });
  hammer.get('pan').recognizeWith('press');

  let spoilt = false;
  let path: Sample[] = [];
  hammer.on('hammer.input', (input) => {
    const { isFirst, isFinal, center, pointers, srcEvent } = input;
    // Hammer knows no direction for a stroke's first 25 ms, and till then would miss one that goes up or down.
    input.direction = input.offsetDirection;
    if (isFirst) {
      const { left, top } = surface.getBoundingClientRect();
      spoilt = false;
      path = [];
      handlers.down({ x: center.x - left, y: center.y - top }, srcEvent.target);
    }
    path.push({ ...center, time: srcEvent.timeStamp });
    spoilt ||= pointers.length > 1;
    // Hammer reports raw input before it recognises the gesture that the input ends.
    if (isFinal || spoilt) queueMicrotask(handlers.up);
  });
  hammer.on('tap', () => spoilt || handlers.tap());
  hammer.on('press', () => spoilt || handlers.hold());
  hammer.on('panstart panmove', (event) => spoilt || handlers.drag(travelOf(event)));
  hammer.on('panend', (event) => spoilt || handlers.drop(travelOf(event), isFlick(path)));

  // A touch is followed by a click on whatever lies under it by then, such as a dialog that the tap opened.
  const swallow = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };
  surface.addEventListener('touchend', swallow);
  surface.addEventListener('contextmenu', swallow);
  // Chrome would take a flick for a fling, and the next tap on a button for stopping it.
  surface.addEventListener('touchmove', swallow, { passive: false });
  return () => hammer.destroy();
}
