import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../ui/icon';
import { Sheet } from '../ui/sheet';

/** An installed app has no address bar, and on iOS links do not open in it. */
export function PasteLink(): JSX.Element {
  const [open, setOpen] = useState<{ LinkForm: ComponentType } | undefined>(undefined);
  return (
    <>
      <button onClick={() => import('./link-form').then(setOpen)}>
        <Icon name="link" />
        Open a link
      </button>
      {open && (
        <Sheet title="Open a link" onClose={() => setOpen(undefined)}>
          <open.LinkForm />
        </Sheet>
      )}
    </>
  );
}
