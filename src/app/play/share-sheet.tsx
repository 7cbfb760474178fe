import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import type { Sitting } from '../../client/join';
import { Choice, Item } from '../../ui/controls';
import { Sheet } from '../../ui/sheet';
import { useLoaded } from '../../ui/use-loaded';
import { makeGameLink } from '../game-link';
import { makeDealLink } from '../links';
import { shareLink } from '../share';

/** The result of a finished game with one person in it, and a link that challenges another to the same cards. */
export const shareChallenge = async ({ status }: Client): Promise<void> =>
  (await import('../compare')).shareResult(status.peek().id);

/** Every link opens on the sender's side of the table. */
export function ShareSheet({ client, ask, onClose }: Sitting & { onClose: () => void }): JSX.Element | null {
  const { value: copy } = useLoaded(() => ask('copy'), []);
  const { holder, home, turn, deadEnd } = client.shown.peek();
  // Behind the curtain, the phone is with the person whose turn it is.
  const [seat, setSeat] = useState(holder === null && turn.of === 'person' ? turn.person : home);
  if (!copy) return null;
  const { order } = client.status.peek().notes;
  const link = { ...copy, seat, order: Array.isArray(order) ? order : undefined };
  const upTo = (length: number): typeof link => ({
    ...link,
    moves: link.moves.slice(0, length),
    standIns: link.standIns.filter(({ from }) => from <= length),
  });
  const whole = client.mode === 'watch' ? link : upTo(link.cursor);
  const share = (hash: () => string) => (): void => {
    onClose();
    void shareLink(`${client.spec.name}, deal ${link.deal}`, hash());
  };
  const challenge = (): void => {
    onClose();
    void shareChallenge(client);
  };
  return (
    <Sheet title="Share a link" onClose={onClose}>
      {holder === null && (
        <Choice
          label="From the seat of"
          value={seat}
          choices={client.people.map((value) => ({ value, label: client.names[value].text }))}
          onChange={setSeat}
        />
      )}
      <div>
        {client.mode === 'play' && client.people.length === 1 && (client.over.value || deadEnd) && (
          <Item icon="trophy" detail="Your result, to beat with the same cards" onClick={challenge}>
            A challenge
          </Item>
        )}
        <Item icon="cards" detail="The same cards, from the start" onClick={share(() => makeDealLink(link))}>
          This deal
        </Item>
        <Item
          icon="eye"
          detail="To look at, or to play on from"
          onClick={share(() => makeGameLink({ ...upTo(link.cursor), at: link.cursor }))}
        >
          This position
        </Item>
        <Item icon="play" detail="A replay of every move" onClick={share(() => makeGameLink({ ...whole, at: 0 }))}>
          The whole game
        </Item>
      </div>
    </Sheet>
  );
}
