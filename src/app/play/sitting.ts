import type { Collaborators } from '../../client/client';
import { join, type Sitting } from '../../client/join';
import type { GameScreen } from '../../games/screen/contract';
import { localChannel } from '../../host/channel';
import type { Access } from '../../host/connection';
import type { Host } from '../../host/host';
import type { Reply, Request, Update } from '../../host/protocol';
import { serve } from '../../host/serve';
import { peopleOf } from '../../host/turns';
import { paceOf } from './pace';

export interface PlayProps extends Sitting {
  readonly screen: GameScreen;
  readonly deal: number;
  readonly isChallenge?: boolean;
}

/** Seats all of a game's people at a host on this same phone. `seat` is the one that a replay is watched from. */
export async function sitAt(
  host: Host,
  screen: GameScreen,
  { seat, by, objection }: Pick<Access, 'seat' | 'by'> & Pick<Collaborators<unknown>, 'objection'> = {},
): Promise<PlayProps> {
  const { spec, mode, rules, record } = host.now;
  const people = peopleOf(record);
  const [near, far] = localChannel<Request, Update | Reply>();
  serve(host, far, { people, isOwn: true, seat, by });
  const sitting = await join(near, { rules, objection, pace: paceOf(screen, { spec, mode, people }) });
  return { ...sitting, screen, deal: await sitting.ask('deal'), isChallenge: record.challenge !== undefined };
}
