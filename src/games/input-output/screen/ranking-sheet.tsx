import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../../engine/words';
import { CardRow } from '../../../table/card-picture';
import { Sheet } from '../../../ui/sheet';
import type { Description } from '../describe';
import { HAND_CLASSES } from '../ranking';
import './ranking.css';

/** Every class of hand with an example, and the player's own cards in the place of theirs. */
export function RankingSheet({ own, onClose }: { own?: Description; onClose: () => void }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }), []);
  return (
    <Sheet title="Ranking, best first" onClose={onClose}>
      <p class="soft small">The Zip (0) is the highest card, then F down to 1. Suits never break a tie.</p>
      <ol class="ranking list" ref={list}>
        {HAND_CLASSES.map(({ name, plain, example }, index) => (
          <li aria-current={name === own?.name || undefined}>
            <span class="ranking-words">
              <strong>
                {index + 1}. {capitalised(name)}
              </strong>
              <small>{plain}</small>
              {name === own?.name && <em>Your hand</em>}
            </span>
            <CardRow cards={name === own?.name ? own.cards : example} />
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
