import Hammer from 'hammerjs';
import type { Point } from './layout';

export interface GestureHandlers {
  /** A finger has landed. By the time that a drag starts it has left the card, so the card is chosen now. */
  down(point: Point): void;
  tap(): void;
  hold(): void;
  drag(travel: Point): void;
  drop(travel: Point, flicked: boolean): void;
  /** The gesture is over, whether it was finished or cut short. */
  up(): void;
}

const SLOP = 8;
const HOLD_MS = 420;
/** In pixels a millisecond. */
const FLICK_SPEED = 0.45;
const FLICK_MS = 300;

const travelOf = (event: HammerInput): Point => ({ x: event.deltaX, y: event.deltaY });

const isFlick = (event: HammerInput): boolean =>
  Math.hypot(event.velocityX, event.velocityY) > FLICK_SPEED ||
  (event.deltaTime < FLICK_MS && event.distance / event.deltaTime > FLICK_SPEED / 2);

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
  hammer.on('hammer.input', ({ isFirst, isFinal, center, pointers }) => {
    if (isFirst) {
      const { left, top } = surface.getBoundingClientRect();
      spoilt = false;
      handlers.down({ x: center.x - left, y: center.y - top });
    }
    spoilt ||= pointers.length > 1;
    // Hammer reports raw input before it recognises the gesture that the input ends.
    if (isFinal || spoilt) queueMicrotask(handlers.up);
  });
  hammer.on('tap', () => spoilt || handlers.tap());
  hammer.on('press', () => spoilt || handlers.hold());
  hammer.on('panstart panmove', (event) => spoilt || handlers.drag(travelOf(event)));
  hammer.on('panend', (event) => spoilt || handlers.drop(travelOf(event), isFlick(event)));

  // A touch is followed by a click on whatever lies under it by then, such as a dialog that the tap opened.
  const swallow = (event: Event): void => {
    if (event.cancelable) event.preventDefault();
  };
  surface.addEventListener('touchend', swallow);
  surface.addEventListener('contextmenu', swallow);
  return () => hammer.destroy();
}
