import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOfMistake } from '../../puzzles/due';
import { loadMistake } from '../../review/stored';
import type { KeptMistake } from '../../storage/reviews';
import { navigate } from '../../ui/navigation';
import { useLoaded } from '../../ui/use-loaded';
import { NotLoaded, Trouble, Waiting } from '../page';
import { Retry } from '../review/retry';
import { scorecardFor } from './laying';

const leave = (): void => navigate('#/puzzles', { replace: true });

/** Those that are due, one after another. One whose game has gone another way is passed over. */
export function Mistakes({ due }: { due: readonly KeptMistake[] }): JSX.Element {
  const [from, setFrom] = useState(0);
  const { value: found, error } = useLoaded(async () => {
    for (let index = from; index < due.length; index++) {
      const mistake = await loadMistake(due[index]);
      if (mistake) return { mistake, index };
    }
    return null;
  }, [from]);
  const scorecard = useMemo(() => found && scorecardFor({ puzzle: nameOfMistake(due[found.index]) }), [found]);
  if (error) return <NotLoaded error={error} />;
  if (found === null)
    return <Trouble title="No more mistakes" reason="The rest are from games that have changed since." />;
  if (!found || !scorecard) return <Waiting />;
  const next = found.index + 1;
  return (
    <Retry
      key={next}
      mistake={found.mistake}
      heading={`Mistake ${next} of ${due.length}`}
      onMiss={() => scorecard.note('spoiled')}
      onAnswered={(isSolved) => {
        if (!isSolved) scorecard.note('spoiled');
        scorecard.note('ended');
      }}
      onward={next < due.length ? { label: 'Next', onClick: () => setFrom(next) } : { label: 'Done', onClick: leave }}
      onBack={leave}
    />
  );
}
