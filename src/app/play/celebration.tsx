import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keyframesOf, type Show, SHOW_MS } from '../../games/screen/show';
import { taps } from '../../ui/double-tap';
import './celebration.css';

const FADE: Keyframe[] = [{ opacity: 0 }, { opacity: 1, offset: 0.07 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }];
/** In characters. A longer one, of several or long names, is set smaller. */
const SHORT_HEADLINE = 22;

interface Props {
  readonly headline: string;
  /** Called once. */
  readonly compose: () => Show;
  readonly onEnd: () => void;
}

/** Has any key call `skip` and press nothing. One that is still held from the winning move is no new press. */
function startSkippingByKey(skip: () => void): () => void {
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
    if (!event.repeat) skip();
  };
  addEventListener('keydown', onKeyDown, true);
  return () => removeEventListener('keydown', onKeyDown, true);
}

/** Keeps the browser from acting out a click on what lies beneath, and from taking the focus off the result. */
const swallow = (event: Event): void => event.preventDefault();

/** The stage for a game's show. It covers the screen, and is nothing to a screen reader, which has the result itself. */
export function Celebration({ headline, compose, onEnd }: Props): JSX.Element {
  const [{ backdrop, caption, actors }] = useState(compose);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!screen.current) return undefined;
    const timing = { duration: SHOW_MS, fill: 'both' } as const;
    const fade = screen.current.animate(FADE, timing);
    const moves = [...screen.current.querySelectorAll('.actor')].map((actor, index) =>
      actor.animate(keyframesOf(actors[index].poses), timing),
    );
    fade.onfinish = onEnd;
    return () => [fade, ...moves].forEach((animation) => animation.cancel());
  }, []);
  useLayoutEffect(() => startSkippingByKey(onEnd), []);
  return (
    <div
      class="celebration"
      ref={screen}
      style={{ background: backdrop }}
      aria-hidden="true"
      onPointerUp={({ currentTarget }) => taps.counts(currentTarget, false) && onEnd()}
      onTouchEnd={swallow}
      onMouseDown={swallow}
    >
      <p class={`celebration-words ${headline.length > SHORT_HEADLINE ? 'long' : ''}`}>
        <strong>{headline}</strong>
        {caption}
      </p>
      <div class="celebration-stage">
        {actors.map(({ picture, width, isCard }) => (
          <span
            class={`actor ${isCard ? 'as-card' : ''}`}
            style={`width:${width / 10}em`}
            dangerouslySetInnerHTML={{ __html: picture }}
          />
        ))}
      </div>
    </div>
  );
}
