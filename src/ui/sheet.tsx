import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon';
import { makeModal } from './modal';
import { closeOnBack } from './navigation';
import './sheet.css';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A modal panel, open for as long as it is rendered. Back, Escape and a tap outside it all close it. */
export function Sheet({ title, onClose, children }: Props): JSX.Element {
  const scrim = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dismiss = (): void => close.current();
    const releases = [closeOnBack(dismiss), scrim.current && makeModal(scrim.current, dismiss)];
    return () => releases.forEach((release) => release?.());
  }, []);
  return (
    <dialog
      class="scrim"
      popover="manual"
      aria-modal="true"
      aria-label={title}
      ref={scrim}
      onClick={({ target }) => target === scrim.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2>{title}</h2>
          <button class="icon-button" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        <div class="sheet-body stack" tabIndex={0}>
          {children}
        </div>
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  /** The label of the button that goes ahead. */
  readonly action: string;
  readonly onConfirm: () => void;
}

export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="row">
        <button class="button" onClick={onClose}>
          Cancel
        </button>
        <button class="button primary" onClick={confirm}>
          {action}
        </button>
      </div>
    </Sheet>
  );
}
