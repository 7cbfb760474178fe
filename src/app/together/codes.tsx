// The ways in which a code is shown and taken: as a picture before a camera, and as text.
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import encodeQR from 'qr';
import { Icon } from '../../ui/icon';
import { visible } from '../../ui/visible';
import { tell } from '../notices';
import type { Camera } from './camera';

/** It has its size before it has its code. */
export function CodePicture({ code, label }: { code?: string; label: string }): JSX.Element {
  const __html = useMemo(() => (code ? encodeQR(code, 'svg', { border: 3 }) : ''), [code]);
  return (
    <div class="code-picture" role="img" aria-label={label} data-code={code} dangerouslySetInnerHTML={{ __html }} />
  );
}

async function copy(code: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(code);
    tell('The code is on the clipboard.');
  } catch {
    prompt('Copy this code:', code);
  }
}

/** `button` is the class of each. */
export const CodeButtons = ({ code, button }: { code?: string; button: string }): JSX.Element => (
  <>
    <button class={button} disabled={!code} onClick={() => code && copy(code)}>
      <Icon name="link" />
      Copy
    </button>
    {'share' in navigator && (
      <button class={button} disabled={!code} onClick={() => navigator.share({ text: code }).catch(() => undefined)}>
        <Icon name="share" />
        Send
      </button>
    )}
  </>
);

const CAMERA_WORDS = {
  asking: 'Allow the camera to scan.',
  refused: 'The camera was refused. Allow it for this site, or paste the code.',
  missing: isSecureContext ? 'No camera is free. Paste the code.' : 'The camera needs HTTPS. Paste the code.',
};

interface Taker {
  readonly onText: (text: string) => void;
}

/** The camera is open while this is on screen. */
export function Viewfinder({ camera, onText }: Taker & { camera: Camera }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const take = useRef(onText);
  take.current = onText;
  const [tries, setTries] = useState(0);
  const [state, isVisible] = [camera.state.value, visible.value];
  useEffect(
    () => (video.current && isVisible ? camera.start(video.current, (text) => take.current(text)) : undefined),
    [isVisible, tries],
  );
  return (
    <div class="viewfinder on-felt" data-state={state}>
      <video ref={video} muted playsInline aria-hidden="true" />
      {state !== 'open' && (
        <button onClick={() => setTries(tries + 1)}>
          {CAMERA_WORDS[state]} {state !== 'asking' && <u>Try again</u>}
        </button>
      )}
    </div>
  );
}

export function CodeEntry({ label, onText }: Taker & { label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!field.current?.value.trim()) return;
    onText(field.current.value);
    field.current.value = '';
  };
  return (
    <form class="code-entry" onSubmit={submit}>
      <input
        class="field"
        ref={field}
        data-code-entry
        aria-label={label}
        placeholder={label}
        enterkeyhint="go"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button class="icon-button" aria-label="Use this code">
        <Icon name="forward" />
      </button>
    </form>
  );
}
