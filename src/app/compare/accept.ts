import { hostOf } from '../../device/hosting';
import { unsaved, writesDone } from '../../device/unsaved';
import { dailyDeal } from '../../history/daily';
import { dateOf } from '../../history/days';
import { wasPlayed } from '../../history/played';
import type { Host } from '../../host/host';
import { newLine } from '../../host/line';
import { ownSeat } from '../../host/turns';
import { entriesUnder, retryingOnce } from '../../storage/database';
import { noteDisplaced, playedPrefix, storedRecord, unfinishedIds } from '../../storage/games';
import { wellNamed } from '../../storage/names';
import type { SavedGame } from '../../storage/record';
import type { ChallengeLink } from '../links';
import { resume } from '../opening';
import { readChallenge } from './challenge';

/** The id of the game, finished or not, with which this challenge was taken up. */
async function answerTo(link: ChallengeLink): Promise<string | undefined> {
  await writesDone();
  const isAnswer = (record?: Partial<SavedGame>): boolean => record?.challenge === link.challenge;
  const held = unsaved.peek().find(({ record }) => isAnswer(record));
  if (held) return held.record.id;
  const [unfinished, played] = await Promise.all([unfinishedIds(link), entriesUnder(playedPrefix(link))]);
  const records = await Promise.all([...unfinished, ...played.map(([id]) => id)].map(storedRecord));
  return (records as (SavedGame | undefined)[]).find(isAnswer)?.id;
}

/** The game that answers a challenge: the same one however often its link is opened. */
export async function openChallenge(link: ChallengeLink): Promise<Host> {
  const { game, deal, options, challenge } = link;
  const { record: theirs } = await readChallenge(link, challenge);
  const own = ownSeat(theirs);
  const today = dateOf(new Date());
  const host =
    (await resume(await retryingOnce(() => answerTo(link)).catch(() => undefined))) ??
    hostOf(
      await newLine({
        ...{ game, deal, options, challenge },
        seats: wellNamed(theirs.seats.with(own, { kind: 'person', name: '' })),
        assisted: await wasPlayed(link),
        daily: theirs.daily === today && (await dailyDeal(game, today)) === deal ? today : undefined,
      }),
    );
  noteDisplaced(host.record).catch(() => undefined);
  return host;
}
