/** A finger that strays further than this, or stays longer, is left to the browser. */
const SLOP = 8;
const LONGEST_TAP_MS = 400;

/** With no mouse acted out, the browser would take the focus that follows a tap for a keyboard's, and draw its ring. */
const noteTouch = (byTouch: boolean): void => void document.documentElement.toggleAttribute('data-by-touch', byTouch);

/**
 * Has a tap click its button as the finger lifts. Left alone, the browser first acts out a mouse, with a search for the
 * target and a restyle at each step, which takes a slow phone longer than a frame.
 */
export function startQuickTaps(): void {
  let down: { readonly touch: Touch; readonly time: number } | undefined;
  const onStart = ({ touches, timeStamp }: TouchEvent): void => {
    noteTouch(true);
    down = touches.length === 1 ? { touch: touches[0], time: timeStamp } : undefined;
  };
  const onEnd = (event: TouchEvent): void => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    // The end of a scroll, or of a touch that stops one, cannot be cancelled.
    if (!down || !button || !event.cancelable || event.defaultPrevented) return;
    const { clientX, clientY } = event.changedTouches[0];
    const travel = Math.hypot(clientX - down.touch.clientX, clientY - down.touch.clientY);
    if (travel > SLOP || event.timeStamp - down.time > LONGEST_TAP_MS) return;
    event.preventDefault();
    button.click();
  };
  addEventListener('keydown', () => noteTouch(false), true);
  addEventListener('touchstart', onStart, { passive: true });
  addEventListener('touchend', onEnd, { passive: false });
}
