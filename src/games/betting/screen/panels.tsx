import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../ui/icon';
import { Jargon } from '../../../ui/jargon';

interface HoldingProps {
  /** What a tap opens. */
  readonly more: string;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** What the player's hand comes to. */
export const Holding = ({ more, onClick, children }: HoldingProps): JSX.Element => (
  <button class="holding" aria-haspopup="dialog" onClick={onClick}>
    <span class="holding-words">{children}</span>{' '}
    <span class="holding-more">
      {more}
      <Icon name="forward" />
    </span>
  </button>
);

/** Who won each pot, and why. */
export const Verdicts = ({ verdicts }: { verdicts: readonly { award: string; why: string }[] }): JSX.Element => (
  <>
    {verdicts.map(({ award, why }) => (
      <p>
        <strong class="verdict-award">{award}</strong> <Jargon text={why} />
      </p>
    ))}
  </>
);
