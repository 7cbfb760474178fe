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
  if (!summary?.rivals || !beaten) return null;
  const { rivals } = summary;
  const across = client.characters[rivalSeat(client.spec, client.characters.length)];
  const met = CHARACTERS.filter((character) => rivals[character]);
  const rival = met.findLast((character) => character === across || rivals[character] === 'won') ?? met[0];
  const next = nextRival(beaten);
  const { title } = CAST[rival];
  const news = {
    won: beatenIn(summary).includes(rival) ? `You beat the ${title}` : 'An assisted win climbs no rung',
    drawn: `You tied with the ${title}`,
    lost: `You did not beat the ${title}`,
  }[rivals[rival] ?? 'lost'];
  return (
    <button class="ladder-news" onClick={() => challenge(client.spec.id, next)}>
      <Portrait of={next} />
      <span>
        <small>{news}</small>{' '}
        <strong>
          Play the {CAST[next].title}
          {next === rival && ' again'}
        </strong>
      </span>
    </button>
  );
}
