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
import { rivalSeat } from '../players';
import './ladder-news.css';

/** After a game against the cast: what it did on the ladder, and the next rival. */
export function LadderNews({ client }: { client: Client }): JSX.Element | null {
  const { id, saved } = client.status.value;
  const { value: [summary, beaten] = [] } = useLoaded(
    () => writesDone().then(() => Promise.all([storedSummary(id), beatenRivals(client.spec.id)])),
    [id, saved],
  );
  if (!client.characters.some(Boolean)) return null;
  if (!summary || !beaten) return <div class="ladder-news" />;
  const { rivals = {} } = summary;
  const across = client.characters[rivalSeat(client.spec, client.characters.length)];
  const met = CHARACTERS.filter((character) => rivals[character]);
  const next = nextRival(beaten);
  const rival = met.findLast((character) => character === across || rivals[character] === 'won') ?? met.at(0) ?? next;
  const { title } = CAST[rival];
  const news = {
    won: beatenIn(summary).includes(rival) ? `You beat the ${title}` : 'An assisted win climbs no rung',
    drawn: `You tied with the ${title}`,
    lost: `You did not beat the ${title}`,
    none: 'This game climbs no rung',
  }[rivals[rival] ?? ('none' as const)];
  return (
    <button class="ladder-news" onClick={() => challenge(client.spec.id, next)}>
      <Portrait of={next} />
      <span>
        <small>{news}</small>{' '}
        <strong>
          Play the {CAST[next].title}
          {next === rival && met.length > 0 && ' again'}
        </strong>
      </span>
    </button>
  );
}
