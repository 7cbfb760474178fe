import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/game';
import { whom } from '../../../../engine/words';
import { Icon } from '../../../../ui/icon';
import type { OpenProps } from '../../../screen/reviewing';
import { callerAt, callName, contractName } from '../../auction';
import { cardsOfSuit, sortedHand, suitOrder } from '../../cards';
import { cardName } from '../../names';
import { leftOf, SEATS } from '../../seats';
import type { LanState } from '../../state';
import { tricksWon } from '../../tricks';
import { playedBy } from '../../view';
import { bearingOf, columnsFor, sidesOf } from '../bearings';
import { CallFace, CardChip, RankMark, StrainMark, tileOf } from '../marks';
import './diagram.css';

/** The auction is step 0, and each trick has its own number. */
const stepOf = ({ phase, tricks }: LanState): number => (phase === 'auction' ? 0 : tricks.length + 1);

function Calls({ end: { calls, dealer }, names, home, slips }: OpenProps<LanState>): JSX.Element {
  const columns = columnsFor(home);
  return (
    <div class="lan-past-auction">
      <div class="lan-columns" aria-hidden="true">
        {columns.map((seat) => (
          <span>{names[seat].text}</span>
        ))}
      </div>
      <div class="lan-calls">
        {calls.map((call, index) => {
          const caller = callerAt(dealer, index);
          const isSlip = slips.some(({ state }) => state.phase === 'auction' && state.calls.length === index);
          return (
            <span class={tileOf(call)} style={`grid-column:${columns.indexOf(caller) + 1}`}>
              <CallFace call={call} />
              {isSlip && <b class="lan-slip" aria-hidden="true" />}
              <span class="unseen">{`${names[caller].text}: ${callName(call)}${isSlip ? ', a mistake' : ''}.`}</span>
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** The four hands as a newspaper prints them, as they stood when a trick was led. Its cards are boxed. */
export function Diagram(props: OpenProps<LanState>): JSX.Element {
  const { end, moment, names, home, slips } = props;
  const { contract, tricks } = end;
  const last = tricks.length + (end.trick?.cards.length ? 1 : 0);
  const [at, setAt] = useState(Math.min(stepOf(moment), last));
  const trick = at > 0 ? (tricks.at(at - 1) ?? end.trick) : null;
  const gone = tricks.slice(0, Math.max(0, at - 1)).flatMap(({ cards }) => cards);
  const won = tricksWon(tricks.slice(0, at));
  const slipped = slips.filter(({ state }) => stepOf(state) === at);
  const markOf = (card: string): string =>
    trick?.cards.includes(card) ? 'played' : slipped.some(({ better }) => better === card) ? 'better' : '';
  const inWords = at === 0 ? callName : (card: string): string => `the ${cardName(card)}`;

  const hand = (seat: Seat): JSX.Element => {
    const dealt = sortedHand([...end.hands[seat], ...playedBy(end.log, seat)], contract?.strain);
    const held = dealt.filter((card) => !gone.includes(card));
    return (
      <div
        class={`lan-holding ${bearingOf(seat, home)}`}
        role="img"
        aria-label={`${names[seat].text}: ${held.map(cardName).join(', ')}`}
      >
        <b>
          {names[seat].text} {seat === trick?.leader && <small>on lead</small>}
        </b>
        {suitOrder(contract?.strain).map((suit) => (
          <span>
            <StrainMark strain={suit} />
            <span class="lan-ranks">
              {cardsOfSuit(held, suit).map((card) => (
                <span key={card} class={markOf(card)}>
                  <RankMark card={card} />
                </span>
              ))}
            </span>
          </span>
        ))}
      </div>
    );
  };
  const step = (to: number, label: string): JSX.Element => (
    <button
      class="button"
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      data-repeats
      onClick={() => to >= 0 && to <= last && setAt(to)}
    >
      <Icon name={to < at ? 'back' : 'forward'} />
    </button>
  );
  return (
    <div class="lan lan-open">
      <div class="lan-steps">
        {step(at - 1, 'Previous trick')}
        <h3 aria-live="polite">{at === 0 ? 'The auction' : `Trick ${at}`}</h3>
        {step(at + 1, 'Next trick')}
      </div>
      <div class="lan-diagram">
        {SEATS.map(hand)}
        <div class="lan-cross">
          {trick?.cards.map((card, turn) => {
            const seat = leftOf(trick.leader, turn);
            const isWinner = seat === tricks.at(at - 1)?.winner;
            return <CardChip card={card} class={`${bearingOf(seat, home)} ${isWinner ? 'won' : ''}`} />;
          })}
        </div>
        <p class="lan-so-far">
          {sidesOf(home).map(({ side, name }) => (
            <span>
              {name} {won[side]}{' '}
            </span>
          ))}
        </p>
      </div>
      <p class="lan-note small" aria-live="polite">
        {contract && `${contractName(contract)} by ${whom(names[contract.declarer])}. `}
        {slipped.map(({ played, better }) => `Better than ${inWords(played)}: ${inWords(better)}. `)}
      </p>
      <Calls {...props} />
    </div>
  );
}
