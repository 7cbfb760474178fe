// The frame round a game between phones, as the host and the guests both have it.
import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client, Remark } from '../../client/client';
import { Help } from '../../client/help';
import type { Seat } from '../../engine/game';
import { listed } from '../../engine/words';
import { Portrait } from '../../table/portrait';
import { Item } from '../../ui/controls';
import { navigate } from '../../ui/navigation';
import { Sheet } from '../../ui/sheet';
import { Ending } from '../play/ending';
import { Frame } from '../play/frame';
import { Header } from '../play/header';
import { Recap } from '../play/log';
import type { PlayProps } from '../play/sitting';
import { Tool } from '../play/toolbar';
import { useShown } from '../play/use-shown';
import { unusualOptions } from '../players';
import { BridgeSwitches } from '../setting-choices';
import { Limits } from './lobby';

export type TableProps = Omit<PlayProps, 'deal'>;

/** Phones take a moment to open a new game, which is no news. */
const SETTLING_MS = 1200;

/** The people who have been away for more than a moment. */
export function useAway(client: Client): readonly Seat[] {
  const listing = useComputed(() => client.status.value.phones?.away.join() ?? '').value;
  const [settled, setSettled] = useState<readonly Seat[]>([]);
  const away = listing ? listing.split(',').map(Number) : [];
  useEffect(() => {
    const timer = setTimeout(() => setSettled(away), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [listing]);
  return settled.filter((seat) => away.includes(seat));
}

/** The person who is away, if the table waits for them. */
export function useAwaited(client: Client, away: readonly Seat[]): Seat | undefined {
  // Of the absent alone, so that an ordinary move draws nothing again.
  const due = useShown(client, ({ turn, pending }) =>
    client.status.value.phones?.away.find((seat) => turn.of === 'person' && !pending && seat === turn.person),
  );
  return away.find((seat) => seat === due);
}

/** Says it for as long as it holds. */
export function useRemark(client: Client, text: string | undefined, tone?: Remark['tone']): void {
  useEffect(() => {
    if (text === undefined) return undefined;
    client.say(text, tone);
    return () => void (client.remark.peek()?.text === text && (client.remark.value = undefined));
  }, [text]);
}

export function PeopleTool({
  client,
  away,
  onClick,
}: {
  client: Client;
  away: readonly Seat[];
  onClick: () => void;
}): JSX.Element {
  const awaited = useAwaited(client, away);
  const names = away.map((seat) => client.names[seat].text);
  const news = names.length > 0 ? `${listed(names)} ${names.length > 1 ? 'are' : 'is'} away` : '';
  useRemark(
    client,
    awaited === undefined ? undefined : `The table waits for ${client.names[awaited].text}, who is away.`,
  );
  return (
    <>
      <Tool icon="person" label={news || 'People'} wide primary={awaited !== undefined} onClick={onClick} />
      <p class="unseen" aria-live="polite">
        {news}
      </p>
    </>
  );
}

export function Person({
  client,
  seat,
  children,
}: {
  client: Client;
  seat: Seat;
  children?: ComponentChildren;
}): JSX.Element {
  const { away = [], covered = [] } = client.status.value.phones ?? {};
  const whereabouts = covered.includes(seat)
    ? 'Away, and a bot stands in'
    : away.includes(seat)
      ? 'Away'
      : 'At the table';
  return (
    <li class="item person">
      <Portrait of="person" seat={seat} />
      <span>
        <b>{client.names[seat].text}</b> <small>{client.here.includes(seat) ? 'You' : whereabouts}</small>
      </span>
      {children}
    </li>
  );
}

interface Props extends TableProps {
  /** The finished game, once it is in this phone's history. */
  readonly kept?: { readonly id: string; readonly deal: number };
  readonly isBusy: ReadonlySignal<boolean>;
  /** What this phone adds to the toolbar, to the menu, and to the result. */
  readonly tools: ComponentChildren;
  readonly items: ComponentChildren;
  readonly onward: ComponentChildren;
}

function Onward({ client }: { client: Client }): JSX.Element {
  const maySkip = useShown(client, ({ pending }) => pending === 'move');
  if (client.over.value) return <Tool icon="trophy" label="Result" onClick={() => (client.summaryOpen.value = true)} />;
  if (client.mayPlayOut.value) return <Tool icon="flag" label="Finish" primary onClick={() => client.playOut()} />;
  return <Tool icon="skip" label="Skip" enabled={maySkip} onClick={() => client.playback.skip()} />;
}

/** A signal given straight to an attribute is dropped when the frame draws the same element again, so it is read here. */
const Toolbar = ({ isBusy, children }: Pick<Props, 'isBusy'> & { children: ComponentChildren }): JSX.Element => (
  <div class={`toolbar between-phones ${isBusy.value ? 'busy' : ''}`}>{children}</div>
);

export function Table({ client, ask, screen, kept, isBusy, tools, items, onward }: Props): JSX.Element {
  const [help] = useState(() => new Help({ client, ask }));
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { spec, options, playback } = client;
  const onClose = (): void => setMenuOpen(false);
  const toolbar = (
    <Toolbar isBusy={isBusy}>
      <Tool icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
      <Onward client={client} />
      {tools}
    </Toolbar>
  );
  const buttons = (
    <div class="ending-onward">
      <Tool icon="chart" label="Review" enabled={!!kept} onClick={() => navigate(`#/review/${kept?.id}`)} />
      <Tool icon="trophy" label="Tally" onClick={() => navigate('#/tally')} />
      {onward}
    </div>
  );
  const news = (
    <p class="ending-news soft small">{kept ? `Deal ${kept.deal} is in your history.` : 'Keeping the game…'}</p>
  );
  const facts = [kept ? `Deal ${kept.deal}` : 'Between phones', ...unusualOptions(spec, options)];
  return (
    <>
      <Frame {...{ client, screen }} header={<Header client={client} deal={kept?.deal} />} footer={toolbar}>
        <Ending {...{ client, ask, screen, help }} onGiveUp={onClose} instead={{ news, buttons }} />
        {playback.recap.value && (
          <Recap events={playback.recap.value} onClose={() => (playback.recap.value = undefined)} />
        )}
      </Frame>
      {isMenuOpen && (
        <Sheet title={spec.name} onClose={onClose}>
          <p class="soft small">{facts.join(' · ')}</p>
          <div class="menu-items" onClick={onClose}>
            <Item icon="book" href={`#/${spec.id}/rules`}>
              Rules
            </Item>
            <Item icon="settings" href="#/settings">
              Settings
            </Item>
            {items}
          </div>
          {spec.isBridge && <BridgeSwitches />}
          <Limits />
        </Sheet>
      )}
    </>
  );
}
