import { SUITS } from '../../../../cards/hexadec';
import { bidOf } from '../../auction';
import { betterFits } from './escapes';
import { cards, type Meaning, pointsFrom } from './meaning';
import { pointsIn } from './shown';
import { isFirstResponse, type Situation } from './situation';
import { STRONG } from './thresholds';

function gistOf(situation: Situation): string {
  const { ours, atGame, standing, me } = situation;
  if (standing?.doubling !== 'undoubled') return ours ? 'Content to play here' : 'Content to defend';
  if (ours) return isFirstResponse(situation) && !atGame ? 'Too weak to respond' : 'Content with this contract';
  return me.actions.length === 0 ? 'No suitable bid' : 'Nothing more to say';
}

/** Whether the caller is known to have all that a bid asks for, points aside. */
function asksOnlyPoints({ me }: Situation, { call, lengths, stoppers = [], zips, isChosen, daring }: Meaning): boolean {
  const shaped = SUITS.every((suit) => {
    const [held, asked] = [me.certain.lengths[suit], lengths?.[suit] ?? cards(0)];
    return held.min >= asked.min && held.max <= asked.max;
  });
  return shaped && bidOf(call) !== undefined && stoppers.length === 0 && !zips && !isChosen && !daring;
}

/** A pass denies the points for any of the other calls that the hand is sure to have the shape for. */
export function passBeside(situation: Situation, others: readonly Meaning[]): Meaning {
  const pass: Meaning = {
    call: 'pass',
    gist: gistOf(situation),
    isChosen: (profile) => betterFits(situation, profile).length === 0,
  };
  const [limit] = others
    .flatMap((meaning) =>
      meaning.points && asksOnlyPoints(situation, meaning) ? [{ ...meaning, from: meaning.points.min }] : [],
    )
    .sort((a, b) => a.from - b.from);
  if (!limit || limit.from >= STRONG) return pass;
  const own = pointsIn(situation.me, SUITS.find((suit) => suit === limit.count) ?? 'n');
  return limit.from > own.min && limit.from <= own.max
    ? { ...pass, points: pointsFrom(0, limit.from), count: limit.count }
    : pass;
}
