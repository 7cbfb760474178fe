// Calls and cards in small, as they stand among text.
import type { JSX } from 'preact';
import { type HexCard, STANDS_FOR, type Suit, suitOf } from '../../../cards/hexadec';
import { rankMark } from '../../../table/art';
import { SUIT_COLOURS } from '../../../table/art/colours';
import { SuitIcon } from '../../../table/card-picture';
import { look } from '../../../table/look';
import { bidOf, type Call, callName, type Contract } from '../auction';
import type { Strain } from '../cards';
import { cardName } from '../names';
import './marks.css';

const DOUBLINGS = { undoubled: '', doubled: 'X', redoubled: 'XX' };

const SuitMark = ({ suit }: { suit: Suit }): JSX.Element => (
  <SuitIcon suit={look.value.bridge ? STANDS_FOR[suit] : suit} />
);

export const StrainMark = ({ strain }: { strain: Strain }): JSX.Element =>
  strain === 'n' ? (
    <span class="lan-no-trump">NT</span>
  ) : (
    <span class="lan-strain" style={{ color: SUIT_COLOURS[strain] }}>
      <SuitMark suit={strain} />
    </span>
  );

export const RankMark = ({ card }: { card: HexCard }): JSX.Element => (
  <span class="lan-rank" dangerouslySetInnerHTML={{ __html: rankMark(card[0], 'hexadec') }} />
);

/** The class that gives a call its colour from a bidding box. */
export const tileOf = (call: Call): string => `lan-tile ${bidOf(call) ? '' : call}`;

/** It is mostly symbols, so its button says it in words. */
export function CallFace({ call }: { call: Call }): JSX.Element {
  const bid = bidOf(call);
  return (
    <span class="lan-face" aria-hidden="true">
      {bid?.level ?? callName(call)}
      {bid && <StrainMark strain={bid.strain} />}
    </span>
  );
}

export const ContractTile = ({ contract }: { contract: Contract }): JSX.Element => (
  <span class="lan-tile lan-contract" aria-hidden="true">
    <span class="lan-face">
      {contract.level}
      <StrainMark strain={contract.strain} />
      <small>{DOUBLINGS[contract.doubling]}</small>
    </span>
  </span>
);

export const CardChip = ({ card, class: names = '' }: { card: HexCard; class?: string }): JSX.Element => (
  <span
    class={`lan-chip ${names}`}
    role="img"
    aria-label={cardName(card)}
    style={{ color: SUIT_COLOURS[suitOf(card)] }}
  >
    <RankMark card={card} />
    <SuitMark suit={suitOf(card)} />
  </span>
);

export const Vulnerable = (): JSX.Element => (
  <span class="lan-vulnerable" role="img" aria-label="vulnerable">
    Vul
  </span>
);
