import type { JSX } from 'preact';
import { loadLine } from '../../device/stored-line';
import { finishedHands } from '../../review/hands';
import { scopeOf } from '../../review/scope';
import { noteStudied } from '../../review/studied';
import type { Route } from '../links';
import { Trouble } from '../page';
import { linkedGame } from '../play/linked-game';
import { loadScreen } from '../screens';
import { ReviewPage } from './review-page';

export async function reviewPage({ id, ...asked }: Extract<Route, { to: 'review' }>): Promise<JSX.Element> {
  const read = await loadLine(id);
  const line = read?.ok ? read.value : linkedGame(id);
  if (!line) throw new RangeError(read?.ok === false ? read.reason : 'That game is not in the history.');
  const hands = finishedHands(line);
  const scope = scopeOf(line.record, hands, asked);
  if (!scope.ok) return <Trouble title="Nothing to review" reason={scope.reason} />;
  if (read?.ok) noteStudied(line);
  const screen = await loadScreen(line.record.game);
  return <ReviewPage {...{ line, screen, hands }} first={scope.value} isStored={read?.ok === true} />;
}
