import type { ComponentChildren, JSX } from 'preact';
import { isPatience } from '../../engine/spec';
import { capitalised, counted, listed } from '../../engine/words';
import { specOf } from '../../games/catalog';
import { resultOf } from '../../history/statistics';
import { hidesDeal, type Summary } from '../../storage/summary';
import { Item } from '../../ui/controls';
import { momentFormatter } from '../../ui/dates';
import { duration } from '../../ui/format';
import { Sheet } from '../../ui/sheet';
import { makeDealLink } from '../links';
import { resume, show } from '../opening';
import { unusualOptions } from '../players';
import { shareLink } from '../share';

export function resultInWords(summary: Summary): string {
  const result = resultOf(summary);
  if (result === 'playing') return 'Unfinished';
  return result === 'lost' && summary.givenUp ? 'Given up' : capitalised(result);
}

export function factsOf(summary: Summary): string {
  const { game, deal, options, score, cursor, elapsed } = summary;
  const spec = specOf(game);
  const progress = isPatience(spec) ? [counted(cursor, 'move'), duration(elapsed)] : [counted(score, spec.scoreUnit)];
  return [hidesDeal(summary) ? 'Between phones' : `Deal ${deal}`, ...unusualOptions(spec, options), ...progress].join(
    ' · ',
  );
}

export const occasionOf = ({ updatedAt, daily, assisted, company }: Summary, when: (time: number) => string): string =>
  [
    when(updatedAt),
    company && listed(company.map(({ name }) => `\u2068${name}\u2069`)),
    daily && 'daily',
    assisted && 'assisted',
  ]
    .filter(Boolean)
    .join(' · ');

/** An unfinished game of several hands may have some that are over. The review says so if it has none. */
const mayReview = ({ game, status, people, cursor, seat }: Summary): boolean =>
  people > 0 &&
  cursor > 0 &&
  !hidesDeal({ seat, status }) &&
  (status !== 'playing' || specOf(game).tableMoves !== undefined);

interface Props {
  readonly summary: Summary;
  readonly onClose: () => void;
  /** What else the page can do with it. */
  readonly children: ComponentChildren;
}

/** How a stored game went, and what can be done with it. */
export function GameSheet({ summary, onClose, children }: Props): JSX.Element {
  const { name } = specOf(summary.game);
  const takeUp = async (): Promise<void> => {
    const host = await resume(summary.id);
    if (host) show(host);
    else onClose();
  };
  const share = (): void => {
    onClose();
    void shareLink(`${name}, deal ${summary.deal}`, makeDealLink(summary));
  };
  return (
    <Sheet title={`${name}: ${resultInWords(summary).toLowerCase()}`} onClose={onClose}>
      <p class="soft small">
        {factsOf(summary)}
        <br />
        {occasionOf(summary, momentFormatter())}
      </p>
      <div>
        {summary.status === 'playing' ? (
          <Item icon="play" onClick={takeUp}>
            Take it up again
          </Item>
        ) : (
          <Item icon="eye" detail="Then play it afresh, or on from any point" href={`#/history/${summary.id}`}>
            Replay
          </Item>
        )}
        {mayReview(summary) && (
          <Item
            icon="chart"
            detail="See how well it was played, and try the mistakes again"
            href={`#/review/${summary.id}`}
          >
            Review
          </Item>
        )}
        {mayReview(summary) && (
          <Item icon="bot" detail="Side by side with your result" href={`#/compare/${summary.id}`}>
            The same cards, played by the best
          </Item>
        )}
        {!hidesDeal(summary) && (
          <Item icon="share" onClick={share}>
            Share the deal
          </Item>
        )}
        {children}
      </div>
    </Sheet>
  );
}
