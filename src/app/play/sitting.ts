import type { Collaborators } from '../../client/client';
import { join, type Sitting } from '../../client/join';
import type { GameScreen } from '../../games/screen/contract';
import { localChannel } from '../../host/channel';
import type { Access } from '../../host/connection';
import type { Host } from '../../host/host';
import type { Reply, Request, Update } from '../../host/protocol';
import { serve } from '../../host/serve';
import { peopleHere, peopleOf } from '../../host/turns';
import { paceOf } from './pace';

export interface PlayProps extends Sitting {
  readonly screen: GameScreen;
  readonly deal: number;
  readonly isChallenge?: boolean;
}

type Manner = Pick<Access, 'seat' | 'by'> & Pick<Collaborators<unknown>, 'objection'>;

/** Seats this phone's people at a host on this same phone. `seat` is the one that a replay is watched from. */
export async function takePlace(
  host: Host,
  screen: GameScreen,
  { seat, by, objection }: Manner = {},
): Promise<Omit<PlayProps, 'deal'>> {
  const { spec, mode, rules, record } = host.now;
  const people = peopleOf(record);
  const [near, far] = localChannel<Request, Update | Reply>();
  serve(host, far, { people: peopleHere(record), isOwn: true, seat, by });
  const sitting = await join(near, { rules, objection, pace: paceOf(screen, { spec, mode, people }) });
  return { ...sitting, screen, isChallenge: record.challenge !== undefined };
}

/** The same, for a game whose deal may be told. */
export async function sitAt(host: Host, screen: GameScreen, manner?: Manner): Promise<PlayProps> {
  const place = await takePlace(host, screen, manner);
  return { ...place, deal: await place.ask('deal') };
}
