import { type Bid, bidOf, type Call, callOf } from '../../auction';
import { SLAM_LEVEL } from '../../scoring';
import { cards, type Meaning, pointsFrom } from './meaning';
import { pointsIn } from './shown';
import { cheapest, gameIn, hasFit, isTheirs, type Situation, shareOf, trumpsNeeded } from './situation';
import { TWO_NO_TRUMP } from './thresholds';
import { LONG_SUIT } from './valuation';

/** A bid that the side has no need to make, in a strain that it has settled on, is read as a try for more. */
function invitation(situation: Situation, named: Bid): Meaning {
  const { strain, level } = named;
  const game = gameIn(situation, strain);
  const [aim, gist] =
    level < game.level ? [game, 'Invitation to game'] : [{ level: SLAM_LEVEL, strain }, 'Invitation to a slam'];
  const least = Math.min(shareOf(situation, aim) - 2, pointsIn(situation.me, strain).max);
  return { call: callOf(named), gist, count: strain, points: pointsFrom(least), role: 'invitation' };
}

/** How the bots read a call that the system has no use for. They believe little of it. */
export function offSystem(situation: Situation, call: Call): Meaning {
  const named = bidOf(call);
  if (call === 'pass')
    return {
      call,
      gist: situation.forced ? 'Against the system, since partner has forced a bid' : 'Not in the system',
    };
  if (call === 'double') return { call, gist: 'Shows strength in the suit doubled' };
  if (!named) return { call, gist: 'Expects to make the contract' };
  const { level, strain } = named;
  const { ours, standing, me, atGame } = situation;
  const settled = ours && (strain === 'n' ? standing?.strain === 'n' : hasFit(situation, strain));
  const game = gameIn(situation, strain).level;
  if (settled && (level < game || (atGame && level === SLAM_LEVEL - 1))) return invitation(situation, named);
  const hasCued = me.actions.some((action) => action.role === 'cue' && bidOf(action.call)?.strain === strain);
  if (isTheirs(situation, strain) && level < game && !hasCued)
    return { call, gist: 'Not in the system, and taken as a cue bid', forcing: 'round', role: 'cue' };
  const natural = {
    call,
    gist: 'Not in the system, and taken as natural',
    role: level >= SLAM_LEVEL ? 'final' : undefined,
  } as const;
  if (strain === 'n')
    return {
      ...natural,
      count: 'n',
      points: pointsFrom(Math.min(shareOf(situation, named), me.points.max, TWO_NO_TRUMP)),
    };
  const jump = level > cheapest(situation, strain);
  return {
    ...natural,
    lengths: { [strain]: cards(Math.min(trumpsNeeded(situation, strain), LONG_SUIT + (jump ? 2 : 0))) },
  };
}
