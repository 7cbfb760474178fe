import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import { isPatience } from '../../engine/spec';
import { loadStreak } from '../../history/streak';
import type { Line } from '../../host/line';
import { Icon } from '../../ui/icon';
import type * as Compare from '../compare';
import './earned.css';

type Find = (compare: typeof Compare, line: Line, stale: AbortSignal) => Promise<readonly Compare.Earning[]>;

interface TileProps {
  readonly client: Client;
  /** One for each figure, until it has its own. */
  readonly labels: readonly string[];
  readonly href: string;
  readonly find?: Find;
}

/** It has its size from the start, and its figures when they are found. With nothing to find, it invites a look. */
function Tile({ client, labels, href, find }: TileProps): JSX.Element {
  const { id, saved } = client.status.value;
  const [found, setFound] = useState<readonly Compare.Earning[] | undefined>(undefined);
  useEffect(() => {
    const leaving = new AbortController();
    void import('../compare')
      .then(async (compare) => find?.(compare, await compare.ownLine(id), leaving.signal))
      .catch(() => labels.map(() => ({ value: '–', note: 'not known' })))
      .then((earnings) => leaving.signal.aborted || setFound(earnings));
    return () => leaving.abort();
  }, [id, saved]);
  return (
    <a href={href} style={{ flexGrow: labels.length }} aria-busy={find && !found}>
      {labels.map((label, index) => {
        const earning = found?.[index];
        return (
          <span class={earning?.isGood ? 'good' : ''}>
            <small>{earning?.label ?? label}</small>{' '}
            <strong>{find ? (earning?.value ?? '…') : <Icon name="bot" />}</strong>{' '}
            <small>{find ? earning?.note : 'same cards'}</small>{' '}
          </span>
        );
      })}
    </a>
  );
}

async function findStreak(): Promise<Compare.Earning[]> {
  const { days, isTodayKept } = await loadStreak();
  return [
    { value: String(days), note: isTodayKept ? (days === 1 ? 'day' : 'days') : 'daily due', isGood: isTodayKept },
  ];
}

function measureOf({ spec, shown }: Client, isChallenge?: boolean): Pick<TileProps, 'labels' | 'find'> {
  if (isChallenge) return { labels: ['You', 'Challenger'], find: (compare, line) => compare.againstChallenger(line) };
  if (!isPatience(spec)) return { labels: ['The best'] };
  if (shown.value.winners.length === 0) return { labels: ['The solver'] };
  return { labels: ['Par'], find: (compare, line, stale) => compare.againstPar(line, stale) };
}

/** What a finished game earned: against par or a challenger, against your best, and for the streak. */
export function Earned({ client, isChallenge }: { client: Client; isChallenge?: boolean }): JSX.Element {
  return (
    <div class="earned">
      <Tile client={client} href={`#/compare/${client.status.value.id}`} {...measureOf(client, isChallenge)} />
      {client.people.length === 1 && (
        <Tile
          client={client}
          labels={['Your best']}
          href="#/statistics"
          find={(compare, line, stale) => compare.againstOwnBest(line, stale)}
        />
      )}
      <Tile client={client} labels={['Streak']} href="#/daily" find={findStreak} />
    </div>
  );
}
