import { resultOf } from '../../compare/result';
import { requireLine } from '../../device/stored-line';
import { CAST } from '../../engine/cast';
import { isPatience } from '../../engine/spec';
import { listed } from '../../engine/words';
import { specOf } from '../../games/catalog';
import type { Line } from '../../host/line';
import { ownSeat } from '../../host/turns';
import { dayInWords } from '../../ui/dates';
import { duration } from '../../ui/format';
import { tell } from '../notices';
import { shareLink } from '../share';
import { makeChallengeLink } from './challenge';
import { figureOf, statusOf } from './words';

/** How the whole game went, and nothing of any card or hand. */
function linesToShare(line: Line): string {
  const { game, deal, daily, seats, elapsed, assisted } = line.record;
  const spec = specOf(game);
  const result = resultOf(line, ownSeat(line.record));
  const cast = [...new Set(seats.flatMap(({ character }) => (character ? `the ${CAST[character].title}` : [])))];
  const facts = [figureOf(spec, result).join(' '), isPatience(spec) && duration(elapsed), assisted && 'assisted'];
  return [
    `Nibble · ${spec.name} · ${daily ? dayInWords(daily) : `deal ${deal}`}`,
    [statusOf(result), ...facts].filter(Boolean).join(' · '),
    ...(cast.length > 0 ? [`At the table: ${listed(cast)}`] : []),
    'Can you do better with the same cards?',
  ].join('\n');
}

/** Of a finished game with one person in it. */
export const shareResult = (id: string): Promise<void> =>
  requireLine(id).then(
    (line) => shareLink('A challenge', makeChallengeLink(line.record), linesToShare(line)),
    (error: Error) => tell(error.message),
  );
