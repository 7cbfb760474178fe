import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../../engine/words';
import { CardRow } from '../../../table/card-picture';
import { Sheet } from '../../../ui/sheet';
import { exactPercent } from '../../betting/screen/words';
import type { Description } from '../describe';
import { HAND_CLASSES } from '../ranking';
import type { Strength } from './panel';
import './ranking.css';

interface Props extends Strength {
  readonly own?: Description;
  readonly onClose: () => void;
}

/** Every class of hand with an example, and the player's own cards in the place of theirs. */
export function RankingSheet({ own, share, odds, onClose }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }), []);
  return (
    <Sheet title="Ranking, best first" onClose={onClose}>
      <p class="soft small">The Zip (0) is the highest card, then F down to 1. Suits never break a tie.</p>
      {share !== undefined && (
        <p class="small">
          Your hand beats {exactPercent(share)} of all the seven-card hands that can be dealt. Those at a showdown are
          better than most, since they have had a dump.
          {odds &&
            ` This dump moves yours up the ranking in ${exactPercent(odds.better)} of draws, and down in ${exactPercent(odds.worse)}.`}
        </p>
      )}
      <ol class="ranking list" ref={list}>
        {HAND_CLASSES.map(({ name, plain, example }, index) => (
          <li aria-current={name === own?.name || undefined}>
            <span class="ranking-words">
              <strong>
                {index + 1}. {capitalised(name)}
              </strong>
              <small>{plain}</small>
              {name === own?.name && <em>Your hand</em>}
              {odds && odds.chances[index] > 0 && <b>{exactPercent(odds.chances[index])} after dump</b>}
            </span>
            <CardRow cards={name === own?.name ? own.cards : example} />
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
