// `showModal` would do all this, but it restyles and repaints every shape of every card, on opening and on closing.
// It is used only where a browser has no popovers.

const CONTROLS = ':is(a[href], button, input, select, textarea, [tabindex="0"]):not(:disabled)';

interface Modal {
  readonly element: HTMLElement;
  readonly dismiss: () => void;
}

const open: Modal[] = [];
let hidden: Element[] = [];

/** Leaves a screen reader nothing but the topmost modal. */
function hideTheRest(): void {
  for (const element of hidden) element.removeAttribute('aria-hidden');
  hidden = [];
  for (let inner = open.at(-1)?.element; inner?.parentElement && inner !== document.body; inner = inner.parentElement)
    hidden.push(
      ...[...inner.parentElement.children].filter((one) => one !== inner && !one.hasAttribute('aria-hidden')),
    );
  for (const element of hidden) element.setAttribute('aria-hidden', 'true');
}

function focusEnd(element: HTMLElement, end: 'first' | 'last'): void {
  [...element.querySelectorAll<HTMLElement>(CONTROLS)].at(end === 'first' ? 0 : -1)?.focus({ preventScroll: true });
}

function keepFocus({ target, relatedTarget }: FocusEvent): void {
  const element = open.at(-1)?.element;
  if (!element || (target instanceof Node && element.contains(target))) return;
  focusEnd(element, relatedTarget === element.querySelector(CONTROLS) ? 'last' : 'first');
}

function dismissOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || open.length === 0) return;
  event.preventDefault();
  open.at(-1)?.dismiss();
}

/** Puts a dialog that is a `popover` over the page, and keeps the keyboard and a screen reader in it until the returned function is called. */
export function makeModal(element: HTMLDialogElement, dismiss: () => void): () => void {
  const modal = { element, dismiss };
  const opener = document.activeElement;
  open.push(modal);
  if (element.showPopover) element.showPopover();
  else element.showModal();
  focusEnd(element, 'first');
  hideTheRest();
  addEventListener('focusin', keepFocus);
  addEventListener('keydown', dismissOnEscape);
  return () => {
    open.splice(open.indexOf(modal), 1);
    element.close();
    hideTheRest();
    if (opener instanceof HTMLElement && opener !== document.body) opener.focus({ preventScroll: true });
  };
}
