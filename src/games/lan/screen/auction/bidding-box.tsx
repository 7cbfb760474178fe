import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { boxStyle } from '../../../../table/layout';
import {
  type Bid,
  bidName,
  bidOf,
  BIDS,
  BOOK,
  type Call,
  callName,
  callOf,
  legalCalls,
  STRAINS,
  TOP_LEVEL,
  tricksNeeded,
} from '../../auction';
import { vocabulary } from '../../names';
import { bidReward } from '../../scoring';
import { sideOf } from '../../seats';
import { Calls, Meaning, tellingCall } from './calls';
import type { LanClient } from '../parts';
import { CallFace, tileOf } from '../marks';
import type { AuctionLayout } from '../geometry';

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const BY_STRAIN = STRAINS.toReversed().flatMap((strain) => BIDS.filter((bid) => bid.strain === strain));
/** In a narrower box, the note under a bid is shortened. */
const ROOM_FOR_NOTES = 255;
const REWARD_MARKS = { partScore: '', game: 'game', slam: 'slam', majorSlam: 'slam' };

interface BoxProps {
  readonly client: LanClient;
  readonly layout: AuctionLayout;
  readonly chosen: Call | undefined;
  readonly onChoose: (call: Call | undefined) => void;
}

/** A first tap chooses a call and shows its meaning. A second, or the wide button, makes it. */
function BiddingBox({ client, layout: { box, allBids }, chosen, onChoose }: BoxProps): JSX.Element {
  const view = client.view.value;
  const allowed = client.moves.value;
  const hinted = client.remark.value?.move;
  const open = legalCalls(view).flatMap((call) => bidOf(call)?.level ?? []);
  const [picked, pick] = useState<number | undefined>(undefined);
  useLayoutEffect(() => pick(bidOf(hinted ?? '')?.level), [view, hinted]);
  const level = picked ?? open.at(0) ?? TOP_LEVEL;
  const doubling = allowed.includes('redouble') ? 'redouble' : 'double';
  const chosenBid = bidOf(chosen ?? '');

  const callButton = (call: Call, label = callName(call), mark = '', children?: ComponentChildren): JSX.Element => (
    <button
      key={call}
      class={`${tileOf(call)} ${mark} ${call === hinted ? 'hinted' : ''} ${call === 'pass' ? 'lan-first' : ''}`}
      data-call={call}
      data-move={call === chosen ? call : undefined}
      data-repeats={call === chosen || undefined}
      aria-pressed={call === chosen}
      disabled={!allowed.includes(call)}
      onClick={() => (call === chosen ? client.play(call) : onChoose(call))}
    >
      <CallFace call={call} />
      {children}
      <span class="unseen">{label}</span>
    </button>
  );
  const bidButton = (bid: Bid): JSX.Element => {
    const reward = bidReward(bid, view.rubber.partScores[sideOf(client.home.value)]);
    const mark = REWARD_MARKS[reward];
    const said = reward === 'slam' || reward === 'majorSlam' ? vocabulary()[reward] : mark;
    const label = `${bidName(bid)}, ${tricksNeeded(bid)} tricks${said && `, ${said}`}`;
    const inFull = `${tricksNeeded(bid)} ${mark ? `· ${mark}` : 'tricks'}`;
    const note = allBids ? mark : box.width < ROOM_FOR_NOTES ? mark || `${tricksNeeded(bid)} tr.` : inFull;
    return callButton(callOf(bid), label, mark, note && <small aria-hidden="true">{note}</small>);
  };
  const levelButton = (each: number): JSX.Element => (
    <button
      data-level={each}
      aria-label={`Level ${each}, ${BOOK + each} tricks`}
      aria-pressed={each === level}
      disabled={allowed.length === 0 || !open.includes(each)}
      onClick={() => {
        pick(each);
        onChoose(undefined);
      }}
    >
      {each}
    </button>
  );
  return (
    <div class={`lan-box ${allBids ? 'all-bids' : ''}`} style={boxStyle(box)} role="group" aria-label="Bidding box">
      {allBids ? (
        <div class="lan-needs" aria-hidden="true">
          {LEVELS.map((each) => (
            <span>
              <b>{BOOK + each}</b> tricks
            </span>
          ))}
        </div>
      ) : (
        <div class="lan-levels">{LEVELS.map(levelButton)}</div>
      )}
      <div class="lan-bids">{(allBids ? BY_STRAIN : BIDS.filter((bid) => bid.level === level)).map(bidButton)}</div>
      <div class="lan-other-calls">
        {callButton('pass')}
        {callButton(doubling)}
        <button
          class={`button primary ${chosen && chosen === hinted ? 'hinted' : ''}`}
          data-move={chosen}
          aria-busy={client.sending.awaited.value !== undefined}
          disabled={!chosen}
          onClick={() => chosen && client.play(chosen)}
        >
          {chosenBid ? `Bid ${bidName(chosenBid)}` : chosen ? `Confirm ${callName(chosen).toLowerCase()}` : 'Confirm'}
        </button>
      </div>
    </div>
  );
}

/** The auction so far, the meaning of one call, and the bidding box. */
export function Auction({ client, layout }: { client: LanClient; layout: AuctionLayout }): JSX.Element {
  const view = client.view.value;
  const { calls } = view;
  // What is picked holds for one position. A call that is being read about stays while others are made.
  const [choice, setChoice] = useState<{ calls: readonly Call[]; call?: Call }>({ calls });
  const [asked, setAsked] = useState<number | undefined>(undefined);
  const chosen = choice.calls === calls ? choice.call : undefined;
  const shown = chosen ? undefined : asked !== undefined && asked < calls.length ? asked : tellingCall(view);
  const onChoose = (call: Call | undefined): void => {
    setChoice({ calls, call });
    setAsked(undefined);
  };
  const onShow = (index: number): void => {
    setChoice({ calls });
    setAsked(index);
  };
  return (
    <>
      <Calls {...{ client, shown, onShow }} style={boxStyle(layout.calls)} />
      <div
        class="lan-meaning"
        style={boxStyle(layout.meaning)}
        role="note"
        aria-label="Meaning"
        aria-live={chosen || asked !== undefined ? 'polite' : 'off'}
        tabIndex={0}
      >
        {chosen ? (
          <Meaning client={client} index={calls.length} call={chosen} />
        ) : shown === undefined ? (
          <p class="soft">Tap any call, in the box or in the auction, to see what it means.</p>
        ) : (
          <Meaning client={client} index={shown} call={calls[shown]} />
        )}
      </div>
      <BiddingBox {...{ client, layout, chosen, onChoose }} />
    </>
  );
}
