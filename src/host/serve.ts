import type { Channel } from './channel';
import { type Access, Connection } from './connection';
import type { Host } from './host';
import { type OwnRequests, Refused, type Reply, type Request, type Update } from './protocol';
import { ownRequests, seatRequests } from './requests';

type Handler = (...values: never) => unknown;

/** What the host's own phone may still ask while a game between phones goes on. None of it tells a card. */
const WHILE_SEALED: readonly string[] = ['giveUp', 'playOut', 'remember'] satisfies (keyof OwnRequests)[];

/** Answers the requests that come through a channel, as far as `access` allows them. */
export function serve(host: Host, channel: Channel<Update | Reply, Request>, access: Access): void {
  const asker = new Connection(host, channel, access);
  const forSeat = new Map<string, Handler>(Object.entries(seatRequests(host, asker)));
  const forOwn = new Map<string, Handler>(access.isOwn ? Object.entries(ownRequests(host, asker)) : []);
  channel.listen(async ({ id, name, values }) => {
    try {
      const handle = forSeat.get(name) ?? forOwn.get(name);
      if (!handle) throw new Refused('Only the phone that dealt can do that.');
      if (host.now.isSealed && forOwn.has(name) && !WHILE_SEALED.includes(name))
        throw new Refused('That is off until the game is over.');
      channel.send({ type: 'answer', id, value: await handle(...(values as never)) });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      channel.send({ type: 'refusal', id, reason: error.message });
    }
  });
}
