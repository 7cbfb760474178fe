import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Camera } from './camera';
import { CodeButtons, CodeEntry, CodePicture, Viewfinder } from './codes';
import type { Inviter, News } from './inviter';

/** Trouble is brought into view, since it may come while the page is scrolled to something else. */
export function NewsLine({ news, isGood }: { news?: News; isGood?: boolean }): JSX.Element {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => void (news?.isTrouble && line.current?.scrollIntoView({ block: 'nearest' })), [news?.text]);
  const tone = news?.isTrouble ? 'problem' : isGood ? 'good' : 'soft';
  return (
    <p class={`joining-news ${tone}`} role="status" ref={line}>
      {news?.text}
    </p>
  );
}

/** Both of the host's steps at once, so that no tap is needed from one guest to the next. */
export function Invite({ inviter, note }: { inviter: Inviter; note?: string }): JSX.Element {
  const [camera] = useState(() => new Camera());
  const isCameraOpen = camera.state.value === 'open';
  const code = inviter.invitation.value;
  const onText = (text: string): void => void inviter.read(text);
  useLayoutEffect(() => () => void (inviter.invitation.value = inviter.news.value = undefined), []);
  useEffect(() => {
    let isWanted = true;
    const renew = (): void => void camera.isOpen().then((isOpen) => void (isWanted && inviter.renew(isOpen)));
    renew();
    addEventListener('online', renew);
    return () => {
      isWanted = false;
      removeEventListener('online', renew);
    };
  }, [isCameraOpen]);
  const isBlind = !isCameraOpen && camera.state.value !== 'asking';
  const advice = isBlind
    ? 'With no router, each guest must have their camera open.'
    : 'Up to six, on one Wi-Fi or hotspot';
  return (
    <div class="invite">
      <div class="invite-show">
        <h2 class="step" data-step="1">
          A guest scans this <small>in Play with people → Join a table</small>
        </h2>
        <CodePicture code={code} label="The invitation, as a QR code" />
        <div class="code-buttons">
          <CodeButtons code={code} button="tool" />
        </div>
      </div>
      <div class="invite-take">
        <Viewfinder {...{ camera, onText }} />
        <h2 class="step" data-step="2">
          Scan their reply <small>Then the next guest</small>
        </h2>
        <CodeEntry label="Or paste" onText={onText} />
        <NewsLine
          news={inviter.news.value ?? { text: note ?? advice }}
          isGood={!inviter.news.value && note !== undefined}
        />
      </div>
    </div>
  );
}
