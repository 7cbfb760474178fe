import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CardPicture } from '../../table/card-picture';

const DANCE_MS = 4200;
const STAGGER_MS = 55;
const FRAMES = 48;
const TURNS = 1.35;

/** A card spirals out from the middle into a turning wreath, and then flies off. */
function dance(across: number, down: number, share: number): Keyframe[] {
  return Array.from({ length: FRAMES + 1 }, (_, frame) => {
    const time = frame / FRAMES;
    const opening = 1 - (1 - Math.min(1, time * 4)) ** 3;
    const leaving = Math.max(0, time - 0.8) * 5;
    const reach = opening + 2.2 * leaving ** 2;
    const angle = 2 * Math.PI * (TURNS * time + 0.35 * share);
    const [x, y] = [Math.sin(angle) * across * reach, -Math.cos(angle) * down * reach];
    return {
      transform: `translate(${x}px,${y}px) rotate(${angle}rad) scale(${0.3 + 0.7 * opening})`,
      opacity: Math.min(1, time * 20),
    };
  });
}

export function Celebration({ cards }: { cards: readonly string[] }): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!stage.current) return;
    const { clientWidth, clientHeight, children } = stage.current;
    [...children].forEach((card, index) =>
      card.animate(dance(clientWidth * 0.41, clientHeight * 0.41, -index / cards.length), {
        duration: DANCE_MS,
        delay: index * STAGGER_MS,
      }),
    );
  }, []);
  return (
    <div class="celebration" ref={stage} aria-hidden="true">
      {cards.map((card) => (
        <CardPicture card={card} />
      ))}
    </div>
  );
}
