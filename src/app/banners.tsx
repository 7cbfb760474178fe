import { type ComponentChildren, type JSX, toChildArray } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reloadCarrying } from '../device/lost-connection';
import { savingFault, unsaved } from '../device/unsaved';
import { isConnectionLost } from '../storage/database';
import { Icon } from '../ui/icon';
import { visit } from '../ui/navigation';
import { notice, standingBanner, tell } from './notices';
import { isUpdatePutOff, safeUpdate, UPDATE_NEWS } from './update';

const NOTICE_MS = 3500;

interface BannerProps {
  readonly text: string;
  readonly dismiss: string;
  readonly onDismiss: () => void;
  readonly children?: ComponentChildren;
}

const Banner = ({ text, dismiss, onDismiss, children }: BannerProps): JSX.Element => (
  <div class={toChildArray(children).length > 1 ? 'banner crowded' : 'banner'}>
    <p>{text}</p>
    {children}
    <button class="icon-button" aria-label={dismiss} onClick={onDismiss}>
      <Icon name="close" />
    </button>
  </div>
);

function reload(): void {
  if (!reloadCarrying())
    tell('Reloading would lose your game. Back it up first, then close Nibble and open it again.', true);
}

function NotSaving(): JSX.Element | null {
  const [dismissedAt, setDismissedAt] = useState<unknown>(undefined);
  useEffect(() => () => tell('Saving works again, and nothing was lost.'), []);
  if (dismissedAt === visit.value) return null;
  const backUp = (): Promise<void> => import('./save-backup').then(({ saveBackup }) => saveBackup());
  return (
    <Banner
      text={`Your game is not being saved: ${savingFault.value}.`}
      dismiss="Dismiss"
      onDismiss={() => setDismissedAt(visit.value)}
    >
      {isConnectionLost.value && (
        <button class="button primary" onClick={reload}>
          Reload
        </button>
      )}
      <button class="button primary" onClick={backUp}>
        Back up
      </button>
    </Banner>
  );
}

const Update = ({ accept }: { accept: () => void }): JSX.Element => (
  <Banner text={UPDATE_NEWS} dismiss="Later" onDismiss={() => (isUpdatePutOff.value = true)}>
    <button class="button primary" onClick={accept}>
      Update
    </button>
  </Banner>
);

/** Keeps `--banners` at the element's height, which pages, tables and sheets leave free. */
function keepRoomFor(element: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty('--banners', `${element.offsetHeight}px`),
  );
  observer.observe(element);
  return () => observer.disconnect();
}

/** What the app itself has to say, in a strip of its own below whatever page is open. */
export function Banners(): JSX.Element {
  const strip = useRef<HTMLElement>(null);
  useLayoutEffect(() => (strip.current ? keepRoomFor(strip.current) : undefined), []);
  const news = notice.value;
  const dismiss = (): void => (notice.value = undefined);
  useEffect(() => {
    const timer = news && !news.stays ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  const isSaving = unsaved.value.length === 0;
  return (
    <aside class="banners on-felt" ref={strip} aria-label="Notices" aria-live="polite">
      {!isSaving && <NotSaving />}
      {safeUpdate.value && !isUpdatePutOff.value && <Update accept={safeUpdate.value} />}
      {standingBanner.value}
      {news && <Banner text={news.text} dismiss="Dismiss" onDismiss={dismiss} />}
    </aside>
  );
}
