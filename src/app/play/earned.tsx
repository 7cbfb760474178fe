import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import { requireLine } from '../../device/stored-line';
import { isPatience } from '../../engine/spec';
import { loadStreak } from '../../history/streak';
import type { Line } from '../../host/line';
import { Icon, type IconName } from '../../ui/icon';
import type * as Compare from '../compare';
import './earned.css';

type Find = (compare: typeof Compare, line: Line, stale: AbortSignal) => Promise<readonly Compare.Earning[]>;

interface TileProps {
  readonly client: Client;
  /** One for each figure, until it has its own. */
  readonly labels: readonly string[];
  readonly href: string;
  readonly find: Find;
}

/** It has its size from the start, and its figures when they are found. */
function Tile({ client, labels, href, find }: TileProps): JSX.Element {
  const { id, saved } = client.status.value;
  const [found, setFound] = useState<readonly Compare.Earning[] | undefined>(undefined);
  useEffect(() => {
    const leaving = new AbortController();
    void import('../compare')
      .then(async (compare) => find(compare, await requireLine(id), leaving.signal))
      .catch(() => labels.map(() => ({ value: '–', note: 'not known' })))
      .then((earnings) => leaving.signal.aborted || setFound(earnings));
    return () => leaving.abort();
  }, [id, saved]);
  return (
    <a href={href} style={{ flexGrow: labels.length }} aria-busy={!found}>
      {labels.map((label, index) => {
        const earning = found?.[index];
        return (
          <span class={earning?.isGood ? 'good' : ''}>
            <small>{earning?.label ?? label}</small> <strong>{earning?.value ?? '…'}</strong>{' '}
            <small>{earning?.note}</small>{' '}
          </span>
        );
      })}
    </a>
  );
}

/** A tile with no figure. */
const Invitation = ({
  href,
  over,
  icon,
  under,
}: {
  href: string;
  over: string;
  icon: IconName;
  under: string;
}): JSX.Element => (
  <a href={href}>
    <span>
      <small>{over}</small>{' '}
      <strong>
        <Icon name={icon} />
      </strong>{' '}
      <small>{under}</small>
    </span>
  </a>
);

async function findStreak(): Promise<Compare.Earning[]> {
  const { days, isTodayKept } = await loadStreak();
  return [
    { value: String(days), note: isTodayKept ? (days === 1 ? 'day' : 'days') : 'play daily', isGood: isTodayKept },
  ];
}

interface Props {
  readonly client: Client;
  readonly isChallenge?: boolean;
}

function Measure({ client, isChallenge }: Props): JSX.Element {
  const href = `#/compare/${client.status.value.id}`;
  const alone = isPatience(client.spec);
  if (isChallenge)
    return (
      <Tile
        {...{ client, href }}
        labels={['You', 'Challenger']}
        find={(compare, line) => compare.againstChallenger(line)}
      />
    );
  if (alone && client.shown.value.winners.length > 0)
    return (
      <Tile {...{ client, href }} labels={['Par']} find={(compare, line, stale) => compare.againstPar(line, stale)} />
    );
  return <Invitation href={href} over="Compare" icon="bot" under={alone ? 'with par' : 'with the best'} />;
}

/** What a finished game earned: against par or a challenger, against your best or the family, and for the streak. */
export function Earned({ client, isChallenge }: Props): JSX.Element {
  return (
    <div class="earned">
      <Measure {...{ client, isChallenge }} />
      {client.people.length === 1 ? (
        <Tile
          client={client}
          labels={['Your best']}
          href="#/statistics"
          find={(compare, line, stale) => compare.againstOwnBest(line, stale)}
        />
      ) : (
        <Invitation href="#/tally" over="Family" icon="trophy" under="tally" />
      )}
      <Tile client={client} labels={['Streak']} href="#/daily" find={findStreak} />
    </div>
  );
}
