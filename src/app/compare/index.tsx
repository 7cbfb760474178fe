import type { JSX } from 'preact';
import { resultOf } from '../../compare/result';
import { requireLine } from '../../device/stored-line';
import { noteStudied } from '../../review/studied';
import { Trouble } from '../page';
import { readChallenge } from './challenge';
import { ComparePage } from './compare-page';

export { openChallenge } from './accept';
export * from './earnings';
export { shareResult } from './share-result';

export async function comparePage(id: string): Promise<JSX.Element> {
  const own = await requireLine(id);
  const { challenge, seats } = own.record;
  if (seats.every(({ kind }) => kind !== 'person'))
    return <Trouble title="Nothing to compare" reason="Only bots played this game." />;
  noteStudied(own);
  // A challenger's play stays hidden until the game is over.
  const isDue = challenge !== undefined && resultOf(own, 0).status !== 'playing';
  const challenger = isDue
    ? await readChallenge(own.record, challenge).catch((error: Error) => error.message)
    : undefined;
  return <ComparePage {...{ own, challenger }} />;
}
