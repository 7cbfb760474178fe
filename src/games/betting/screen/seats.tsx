import type { JSX } from 'preact';
import type { Client } from '../../../client/client';
import type { Seat } from '../../../engine/game';
import { boxWithin, type Rect } from '../../../table/layout';
import { Icon } from '../../../ui/icon';
import { SeatPortrait } from '../../screen/seat-portrait';
import type { BettingView } from '../view';
import { Stack } from './bits';
import { moodOf } from './mood';
import type { Seating } from './seating';
import './seats.css';
import { isTall } from './showdown';
import type { SeatFacts } from './words';

/**
 * In ems, the width needed for: an action in both the game's word and the plain one; a bet's number when the action
 * already gives it; a full-sized stack on a tag; a stack as well as winnings in a showdown's row.
 */
const ROOM = { bothWords: 12.6, repeatedBet: 15.5, tagStack: 7, rowStack: 25 };

/** Of what a seat shows, only its name is spoken from here. Its place's note says the rest. */
interface Props {
  readonly client: Client<BettingView>;
  readonly seat: Seat;
  readonly facts: SeatFacts;
}

function Sitter({ client, seat, facts: { away, dealer } }: Props): JSX.Element {
  const view = client.view.value;
  return (
    <>
      <SeatPortrait
        {...{ client, seat, away }}
        active={view.result ? false : undefined}
        mood={moodOf(view, seat)}
        speaks="right"
      />
      {dealer && <span class="dealer-button" data-initial={dealer[0].toUpperCase()} aria-hidden="true" />}
    </>
  );
}

const Name = ({ facts }: Pick<Props, 'facts'>): JSX.Element => (
  <b class="bettor-name" dir="auto">
    {facts.name}
  </b>
);

const Winnings = ({ facts: { paid, won } }: Pick<Props, 'facts'>): JSX.Element | null =>
  paid > 0 ? (
    <b class={`winnings ${won ? 'won' : ''}`}>
      {won > 0 && <Icon name="trophy" />}
      {won ? `+${won}` : `${paid} back`}
    </b>
  ) : null;

/** A seat at the rim while a hand is played. Its fan and its saved cards are the table's own cards. */
export function Bettor({
  seating,
  em,
  ...props
}: Props & { readonly seating: Seating; readonly em: number }): JSX.Element {
  const { facts } = props;
  const { stack, stake, allIn, act, drew, hasJustDumped } = facts;
  const words = seating.width >= ROOM.bothWords * em ? act : (facts.plain ?? act);
  const isNumbered =
    stake > 0 && (!facts.pressing || seating.width >= (facts.plain ? ROOM.repeatedBet : ROOM.bothWords) * em);
  const { toAct, result } = props.client.view.value;
  const tagStates = [toAct === props.seat && !result && 'due', seating.tag.width < ROOM.tagStack * em && 'narrow'];
  return (
    <span
      class={`bettor ${facts.away ? 'away' : ''}`}
      data-side={seating.side}
      style={`--portrait:${seating.portrait.width}px`}
    >
      <span class="bettor-sitter" style={boxWithin(seating, seating.portrait)}>
        <Sitter {...props} />
      </span>
      <span class="bettor-line" style={boxWithin(seating, seating.tag)}>
        <span class={`bettor-tag ${tagStates.filter(Boolean).join(' ')}`}>
          <Stack bits={stack} heap="purse" />
          <Name facts={facts} />
          <span class="bettor-bits" aria-hidden="true">
            <b>{allIn ? 'all-in' : stack}</b> {!hasJustDumped && drew && <span>{drew}</span>}
          </span>
        </span>
      </span>
      <span
        class={`bettor-line front ${seating.isDeep ? 'deep' : ''}`}
        style={boxWithin(seating, seating.front)}
        aria-hidden="true"
      >
        {act && <span class={`bettor-act ${facts.pressing ? 'pressing' : ''}`}>{words}</span>}
        <Winnings facts={facts} />
        <span class="bettor-bet">
          <Stack bits={stake} heap="bet" />
          {isNumbered && <b>{stake}</b>}
        </span>
      </span>
    </span>
  );
}

/** A seat in a showdown. Its cards lie on the rest of the row: below the words if it is tall, and else beside them. */
export function ShowdownRow({ row, em, ...props }: Props & { readonly row: Rect; readonly em: number }): JSX.Element {
  const { client, seat, facts } = props;
  const shows = client.view.value.players[seat].status === 'in';
  const isCrowded = facts.paid > 0 && row.width < ROOM.rowStack * em;
  const states = [
    isTall(row, em) ? 'tall' : shows ? 'beside' : 'bare',
    shows && 'shows',
    facts.won && 'won',
    facts.away && 'away',
  ];
  return (
    <span class={`showdown-row ${states.filter(Boolean).join(' ')}`}>
      <span class="bettor-sitter">
        <Sitter {...props} />
      </span>
      <Name facts={facts} />
      <span class="row-bits" aria-hidden="true">
        <b class="row-purse">
          <Stack bits={isCrowded ? 0 : facts.stack} heap="purse" />
          {facts.stack}
        </b>
        <Winnings facts={facts} />
      </span>
      <span class="row-act" aria-hidden="true">
        <span class="row-hand">{facts.act}</span>
        {shows && facts.plain && <i>{facts.plain}</i>}
        {facts.drew && <span>{facts.drew}</span>}
      </span>
    </span>
  );
}
