import type { Names } from '../../../engine/words';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../ui/icon';
import { Jargon } from '../../../ui/jargon';
import { Sheet } from '../../../ui/sheet';
import { tellAward } from '../narrate';
import type { Award } from '../state';
import { exactPercent } from './words';

interface HoldingProps {
  /** What a tap opens. */
  readonly more: string;
  /** Takes the place of `more`, which is then left to a screen reader. */
  readonly foot?: ComponentChildren;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** What the player's hand comes to. */
export const Holding = ({ more, foot, onClick, children }: HoldingProps): JSX.Element => (
  <button class="holding" aria-haspopup="dialog" onClick={onClick}>
    <span class="holding-words">{children}</span> {foot} <span class={foot ? 'unseen' : 'holding-more'}>{more}</span>
    <Icon name="forward" />
  </button>
);

/** A meter and its words, which hold their room while the share is worked out. */
export const ShareBeaten = ({ share, beforeDump }: { share?: number; beforeDump: boolean }): JSX.Element => (
  <span class="share">
    <span class="share-meter" style={{ '--share': share ?? 0 }} />
    <span class={share === undefined ? 'share-words awaited' : 'share-words'}>
      {beforeDump ? 'Now beats' : 'Beats'} <b>{exactPercent(share ?? 0)}</b> of {beforeDump ? 'hands' : 'all hands'}
    </span>
  </span>
);

export const Improving = ({ chance }: { chance: number }): JSX.Element =>
  chance > 0 ? (
    <b class="holding-lead">{exactPercent(chance)} to improve</b>
  ) : (
    <b class="holding-lead">Cannot improve</b>
  );

interface VerdictProps {
  readonly pots: readonly Award[];
  readonly names: Names;
}

/** Who won each pot, and why. Bits that only go back are told of in `full` alone. */
export const Verdicts = ({ pots, names, full }: VerdictProps & { full?: boolean }): JSX.Element => (
  <>
    {pots.map(
      ({ why, returned }, pot) =>
        (full || !returned) && (
          <p>
            <strong class="verdict-award">{tellAward(pots, pot, names)}</strong> <Jargon text={why} />
          </p>
        ),
    )}
  </>
);

/** Every verdict, since the table has room for only two or three. */
export const PotsSheet = ({ pots, names, onClose }: VerdictProps & { onClose: () => void }): JSX.Element => (
  <Sheet title="The pots" onClose={onClose}>
    <Verdicts {...{ pots, names }} full />
  </Sheet>
);
