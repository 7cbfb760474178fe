import type { ComponentChildren, JSX } from 'preact';
import type { Seat } from '../../../../engine/game';
import { cardsOfSuit, sortedHand, suitOrder } from '../../cards';
import { cardName } from '../../names';
import { leftOf, SEATS } from '../../seats';
import type { LanView } from '../../state';
import type { Slip } from '../../solver/review';
import { tricksWon } from '../../tricks';
import type { LanClient } from '../parts';
import { CardChip, RankMark, StrainMark } from '../marks';
import { bearingOf, sidesOf } from '../bearings';

interface Props {
  readonly client: LanClient;
  readonly view: LanView;
  /** The index of the trick on show. */
  readonly at: number;
  readonly slips: readonly Slip[];
  /** Controls for its upper corners. */
  readonly children: ComponentChildren;
}

/** The four hands as a newspaper prints them, as they stood when a trick was led. Its cards are boxed, and better ones underlined. */
export function Diagram({ client, view, at, slips, children }: Props): JSX.Element {
  const home = client.home.value;
  const strain = view.contract?.strain;
  const { leader, cards, winner } = view.tricks[at];
  const gone = view.tricks.slice(0, at).flatMap((trick) => trick.cards);
  const won = tricksWon(view.tricks.slice(0, at + 1));
  const slipped = slips.filter(({ trick }) => trick === at);
  const better = slipped.flatMap((slip) => slip.better);
  const hand = (seat: Seat): JSX.Element => {
    const held = sortedHand(view.dealt?.[seat] ?? [], strain).filter((card) => !gone.includes(card));
    return (
      <div
        class={`lan-holding ${bearingOf(seat, home)}`}
        role="img"
        aria-label={`${client.names[seat].text}: ${held.map(cardName).join(', ')}`}
      >
        <b>
          {client.names[seat].text} {seat === leader && <small>on lead</small>}
        </b>
        {suitOrder(strain).map((suit) => (
          <span>
            <StrainMark strain={suit} />
            <span class="lan-ranks">
              {cardsOfSuit(held, suit).map((card) => (
                <span key={card} class={cards.includes(card) ? 'played' : better.includes(card) ? 'better' : ''}>
                  <RankMark card={card} />
                </span>
              ))}
            </span>
          </span>
        ))}
      </div>
    );
  };
  return (
    <div class="lan-diagram">
      {children}
      <h3 aria-live="polite">Trick {at + 1}</h3>
      {SEATS.map(hand)}
      <div class="lan-cross">
        {cards.map((card, turn) => {
          const seat = leftOf(leader, turn);
          return <CardChip card={card} class={`${bearingOf(seat, home)} ${seat === winner ? 'won' : ''}`} />;
        })}
      </div>
      <p class="lan-so-far">
        {sidesOf(client.home.value).map(({ side, name }) => (
          <span>
            {name} {won[side]}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
