// What a finished game earned, for the tiles of its ending.
import { personalBest } from '../../compare/personal-best';
import { lead, resultOf } from '../../compare/result';
import { isPatience } from '../../engine/spec';
import { grouped } from '../../engine/words';
import { specOf } from '../../games/catalog';
import { type Line, summarise } from '../../host/line';
import { ownSeat } from '../../host/turns';
import { readChallenge } from './challenge';
import { parLine } from './lines';
import { figureOf, signed } from './words';

export interface Earning {
  readonly label?: string;
  readonly value: string;
  readonly note: string;
  readonly isGood?: boolean;
}

export async function againstPar(line: Line, stale: AbortSignal): Promise<Earning[]> {
  const par = await parLine(line, stale);
  const own = resultOf(line, 0).moves ?? 0;
  const theirs = typeof par === 'string' ? undefined : resultOf(par, 0).moves;
  const note = `${own} counted`;
  if (theirs === undefined) return [{ value: 'None', note, isGood: true }];
  return [
    { label: `Par ${theirs}`, value: own === theirs ? 'On par' : signed(own - theirs), note, isGood: own <= theirs },
  ];
}

export async function againstChallenger(line: Line): Promise<Earning[]> {
  const { game, challenge = '' } = line.record;
  const seat = ownSeat(line.record);
  const theirs = await readChallenge(line.record, challenge);
  const results = [line, theirs].map((one) => resultOf(one, seat));
  return results.map((result, side) => {
    const [value, note] = figureOf(specOf(game), result);
    const label = side === 0 ? 'You' : theirs.record.seats[seat].name;
    return { label, value, note, isGood: lead(game, result, results[1 - side]) > 0 };
  });
}

export async function againstOwnBest(line: Line, stale: AbortSignal): Promise<Earning[]> {
  const spec = specOf(line.record.game);
  const { value, isNew } = await personalBest(summarise(line), stale);
  if (value === undefined) return [{ value: '–', note: 'none yet' }];
  const note = isPatience(spec) ? 'counted' : spec.scoreUnit + (value === 1 ? '' : 's');
  return [{ ...(isNew && { label: 'New best!' }), value: grouped(value), note, isGood: isNew }];
}
