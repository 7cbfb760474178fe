import { useLayoutEffect, useState } from 'preact/hooks';

/** Longer than the gap in a double tap, and shorter than it takes to read a button. */
const ARMING_MS = 450;
/** A finger that came down too early has this long to be gone. */
const LIFT_MS = 150;

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/**
 * False for a moment after the decision changes, after one of the dock's buttons fires and after a panel that covered
 * them is tapped away, and until a finger that came down in that moment has lifted.
 */
export function useArmed(decision: unknown): boolean {
  const [armedFor, arm] = useState<{ decision: unknown } | undefined>(undefined);
  useLayoutEffect(() => {
    let timer: number | undefined;
    let due = 0;
    let held = false;
    const wait = (ms: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => arm({ decision }), ms);
    };
    const disarm = (): void => {
      arm(undefined);
      due = performance.now() + ARMING_MS;
      wait(ARMING_MS);
    };
    const onDown = (event: Event): void => {
      if (!isWithin(event, '.dock.unarmed')) return;
      held = true;
      clearTimeout(timer);
    };
    const onUp = (): void => {
      if (held) wait(Math.max(LIFT_MS, due - performance.now()));
      held = false;
    };
    // The path is read, since the panel may have left the page by now.
    const onClick = (event: Event): void => {
      const covers = (node: EventTarget): boolean =>
        node instanceof Element && node.matches('dialog, .ending, .dock button');
      if (event.composedPath().some(covers)) disarm();
    };
    const listening = new AbortController();
    const listeners = { pointerdown: onDown, pointerup: onUp, pointercancel: onUp, click: onClick };
    for (const [type, listener] of Object.entries(listeners))
      addEventListener(type, listener, { signal: listening.signal });
    disarm();
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [decision]);
  return armedFor !== undefined && armedFor.decision === decision;
}
