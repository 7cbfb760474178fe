import type { JSX } from 'preact';
import type { Client } from '../../client/client';
import { writesDone } from '../../device/unsaved';
import { CAST, CHARACTERS } from '../../engine/cast';
import { nextRival } from '../../history/ladder';
import { beatenRivals, storedSummary } from '../../storage/games';
import { beatenIn } from '../../storage/summary';
import { Portrait } from '../../table/portrait';
import { useLoaded } from '../../ui/use-loaded';
import { challenge } from '../opening';
import './ladder-news.css';

/** After a game against the cast: what it did on the ladder, and the next rival. */
export function LadderNews({ client }: { client: Client }): JSX.Element | null {
  const { id, saved } = client.status.value;
  const { value: [summary, beaten] = [] } = useLoaded(
    () => writesDone().then(() => Promise.all([storedSummary(id), beatenRivals(client.spec.id)])),
    [id, saved],
  );
  const best = CHARACTERS.findLast((character) => summary?.rivals?.[character]);
  if (!summary || !beaten || !best) return null;
  const next = nextRival(beaten);
  const { title } = CAST[best];
  const news = beatenIn(summary).includes(best)
    ? `You beat the ${title}`
    : summary.rivals?.[best] === 'won'
      ? 'An assisted win climbs no rung'
      : `You did not beat the ${title}`;
  return (
    <button class="ladder-news" onClick={() => challenge(client.spec.id, next)}>
      <Portrait of={next} />
      <span>
        <small>{news}</small>{' '}
        <strong>
          Play the {CAST[next].title}
          {next === best && ' again'}
        </strong>
      </span>
    </button>
  );
}
