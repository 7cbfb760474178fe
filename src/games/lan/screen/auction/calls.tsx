import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { whom } from '../../../../engine/words';
import { Jargon } from '../../../../ui/jargon';
import { Sheet } from '../../../../ui/sheet';
import { type Call, callerAt, callName, contractName, tricksNeeded } from '../../auction';
import { explainCall } from '../../bot/bidding';
import { vocabulary } from '../../names';
import type { LanView } from '../../state';
import './auction.css';
import { CallFace, tileOf } from '../marks';
import type { LanClient, SheetProps } from '../parts';
import { columnsFor } from '../bearings';

interface CallsProps {
  readonly client: LanClient;
  /** The index of the call whose meaning is on show. */
  readonly shown: number | undefined;
  readonly onShow: (index: number) => void;
  readonly style?: string;
}

/** The calls so far, each in its caller's column. */
export function Calls({ client, shown, onShow, style }: CallsProps): JSX.Element {
  const { calls, dealer, phase } = client.view.value;
  const list = useRef<HTMLDivElement>(null);
  const columnOf = (index: number): string =>
    `grid-column:${columnsFor(client.home.value).indexOf(callerAt(dealer, index)) + 1}`;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [calls.length, style]);
  return (
    <div class="lan-calls" ref={list} role="group" aria-label="The auction" style={style}>
      {calls.map((call, index) => (
        <button
          class={tileOf(call)}
          style={columnOf(index)}
          aria-pressed={index === shown}
          onClick={() => onShow(index)}
        >
          <CallFace call={call} />
          <span class="unseen">{`${client.names[callerAt(dealer, index)].text}: ${callName(call)}`}</span>
        </button>
      ))}
      {phase === 'auction' && (
        <span class="lan-awaited" style={columnOf(calls.length)} aria-hidden="true">
          ?
        </span>
      )}
    </div>
  );
}

/** The call that a player would ask about first: the latest that is no pass, or else the latest. */
export function tellingCall({ calls }: LanView): number | undefined {
  const index = calls.findLastIndex((call) => call !== 'pass');
  return calls.length === 0 ? undefined : index < 0 ? calls.length - 1 : index;
}

/** What a call at that index of the auction means. One about to be made comes after the last. */
export function Meaning({ client, index, call }: { client: LanClient; index: number; call: Call }): JSX.Element {
  const view = client.view.value;
  const { meaning } = useMemo(() => explainCall(view, index, call), [view, index, call, vocabulary()]);
  const caller = index < view.calls.length ? ` by ${whom(client.names[callerAt(view.dealer, index)])}` : '';
  return (
    <p>
      <strong>
        {callName(call)}
        {caller}.
      </strong>{' '}
      <Jargon text={meaning} />
    </p>
  );
}

export function AuctionSheet({ client, onOpen, onClose }: SheetProps): JSX.Element {
  const view = client.view.value;
  const { contract, calls } = view;
  const [shown, onShow] = useState(tellingCall(view));
  return (
    <Sheet title="The auction" onClose={onClose}>
      {contract && (
        <p class="soft">
          {contractName(contract)} by {whom(client.names[contract.declarer])}, for {tricksNeeded(contract)} tricks.
        </p>
      )}
      <div class="lan-past-auction">
        <div class="lan-columns" aria-hidden="true">
          {columnsFor(client.home.value).map((seat) => (
            <span>{client.names[seat].text}</span>
          ))}
        </div>
        <Calls {...{ client, shown, onShow }} />
      </div>
      <div class="lan-past-meaning" aria-live="polite">
        {shown !== undefined && shown < calls.length && <Meaning client={client} index={shown} call={calls[shown]} />}
      </div>
      <button class="button" onClick={() => onOpen('system')}>
        System card
      </button>
    </Sheet>
  );
}
