import type { JSX } from 'preact';
import type { HexCard } from '../../../cards/hexadec';
import { ONLOOKER } from '../../../engine/game';
import { capitalised } from '../../../engine/words';
import { isDumping } from '../../betting/screen/layout';
import { Holding, Improving, ShareBeaten } from '../../betting/screen/panels';
import { useAnswer } from '../../betting/screen/use-answer';
import type { Description } from '../describe';
import type { View } from '../rules';
import type { DumpOdds } from '../strength';
import { plainName } from './layout';

export interface Strength {
  readonly share?: number;
  /** While cards are picked for a dump. */
  readonly odds?: DumpOdds;
}

export function useStrength(view: View, picks: readonly HexCard[]): Strength {
  const { hand, seat, handIndex, result } = view;
  const scope = `${seat} ${handIndex}`;
  const held = hand.length > 0 && result?.kind !== 'showdown' ? hand : undefined;
  const dump = isDumping(view) && picks.length > 0 ? { hand, dumped: picks } : undefined;
  return {
    share: useAnswer(scope, held, (thinker, cards) => thinker.inputOutputShare(cards)),
    odds: useAnswer(scope, dump, (thinker, picked) => thinker.inputOutputDump(picked)),
  };
}

interface Props extends Strength {
  readonly view: View;
  readonly own?: Description;
  readonly onClick: () => void;
}

function Words({ own, odds }: { own: Description; odds?: DumpOdds }): JSX.Element {
  if (odds)
    return (
      <>
        <Improving chance={odds.better} /> {odds.likeliest && <span>most often to {odds.likeliest}</span>}
      </>
    );
  return (
    <>
      <span>
        <b>{capitalised(own.name)}:</b> {own.detail}
      </span>{' '}
      <i>{plainName(own)}</i>
    </>
  );
}

/** What the player's hand is and how good, or what a dump may make of it. A tap opens the ranking. */
export function HandPanel({ view, own, share, odds, onClick }: Props): JSX.Element {
  const noHand = view.seat === ONLOOKER ? 'Only hands in a showdown are shown.' : 'You are out of bits.';
  return (
    <Holding
      more="See the ranking"
      foot={own && <ShareBeaten share={share} beforeDump={odds !== undefined} />}
      onClick={onClick}
    >
      {own ? <Words {...{ own, odds }} /> : noHand}
    </Holding>
  );
}
