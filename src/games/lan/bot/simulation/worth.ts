import type { Contract } from '../../auction';
import { HAND_SIZE } from '../../cards';
import { afterHand, gamesWon, isFinished, type Rubber } from '../../rubber';
import { GAME_POINTS } from '../../scoring';
import { otherSide, type Side, sideOf } from '../../seats';
import type { Tricks } from './network';
import { chanceOf } from './tricks';

/** Between equal sides, a game in hand is an even chance of the bonus of 1,200, less the cost of being vulnerable. */
const GAME_IN_HAND = 520;
const DECIDING_GAME = 800;
/** What a part score is worth, as a share of the game that it goes towards, were it all but complete. */
const PART_SCORE_SHARE = 0.3;

/** By how much a side can expect to lead at the end of the rubber. */
export function standingOf(rubber: Rubber, side: Side): number {
  const lead = (figure: (of: Side) => number): number => figure(side) - figure(otherSide(side));
  const scored = lead((of) => rubber.totals[of]);
  if (isFinished(rubber)) return scored;
  const nextGame = rubber.games.length === 2 ? DECIDING_GAME : GAME_IN_HAND;
  const partScore = (lead((of) => rubber.partScores[of]) / GAME_POINTS) * PART_SCORE_SHARE * nextGame;
  return scored + lead((of) => gamesWon(rubber, of)) * GAME_IN_HAND + partScore;
}

/** Results less likely than this are left out. */
const NEGLIGIBLE = 0.001;

/** What a contract is worth to declarer's side at this score, for any estimate of its tricks. */
export function contractWorth(rubber: Rubber, contract: Contract): (likely: Tricks) => number {
  const side = sideOf(contract.declarer);
  const byTricks: number[] = [];
  const worthWith = (tricks: number): number =>
    (byTricks[tricks] ??= standingOf(afterHand(rubber, 0, contract, tricks), side) - standingOf(rubber, side));
  return (likely) => {
    let [worth, more] = [0, 0];
    for (let tricks = HAND_SIZE; tricks >= 0 && more < 1 - NEGLIGIBLE; tricks--) {
      const chance = chanceOf(tricks, likely) - more;
      if (chance < NEGLIGIBLE) continue;
      worth += chance * worthWith(tricks);
      more += chance;
    }
    return worth / more;
  };
}
