import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Client } from '../../../client/client';
import type { Snapshot } from '../../../host/protocol';
import { boxStyle, type PlaceSpot, type Viewport } from '../../../table/layout';
import { useSize } from '../../../table/use-size';
import type { Stay } from '../../screen/contract';
import { GameTable } from '../../screen/game-table';
import { seatId } from '../../screen/seat-id';
import type { BettingView } from '../view';
import './betting.css';
import { BitFlights } from './bits';
import { Dock } from './dock';
import { type BettingLayout, CAN, DECK, POT, type TableTop } from './layout';
import { Can, Pot } from './places';
import { Bettor, ShowdownRow } from './seats';
import type { Decision } from './decision';
import type { SeatFacts } from './words';
import { textSize } from './zones';

interface Props<View extends BettingView> {
  readonly client: Client<View>;
  readonly arrange: (view: View, viewport: Viewport) => BettingLayout;
  readonly facts: readonly SeatFacts[];
  readonly decision: Decision;
  /** Whether any card lies in the can. */
  readonly canned: boolean;
  /** What fills the layout's panel. */
  readonly panel: ComponentChildren;
  readonly explain?: (card: string) => string | undefined;
  /** Draws the game's own table-top. */
  readonly renderTop: (top: TableTop) => ComponentChildren;
  /** Draws a place of the game's own. */
  readonly renderPlace?: (place: PlaceSpot) => ComponentChildren;
}

/** The table of both betting games. */
export function BettingTable<View extends BettingView>(props: Props<View>): JSX.Element {
  const { client, arrange, facts, decision, explain } = props;
  const view = client.view.value;
  const showdown = view.result?.kind === 'showdown';
  const room = useRef<HTMLDivElement>(null);
  const em = textSize(useSize(room));

  const renderPlace = (place: PlaceSpot, { seatings }: BettingLayout): ComponentChildren => {
    const seat = facts.findIndex((_, at) => seatId(at) === place.id);
    if (seat >= 0) {
      const sitter = { client, seat, facts: facts[seat] };
      return seatings ? (
        <Bettor {...sitter} seating={seatings[seat]} em={em} />
      ) : (
        <ShowdownRow {...sitter} row={place} em={em} />
      );
    }
    if (place.id === POT)
      return <Pot view={view} names={client.names} room={{ width: place.width / em, height: place.height / em }} />;
    if (place.id === CAN) return <Can view={view} empty={!props.canned} />;
    return place.id === DECK ? (
      <span class="deck-pile">
        <span class="deck-name">{place.name}</span>
      </span>
    ) : (
      props.renderPlace?.(place)
    );
  };
  const overlay = (layout: BettingLayout): JSX.Element => (
    <>
      {showdown ? (
        <div class="verdict" style={boxStyle(layout.panel)} role="group" aria-label="Showdown" tabIndex={0}>
          <div>{props.panel}</div>
        </div>
      ) : (
        <div class="holding-room" style={boxStyle(layout.panel)}>
          {props.panel}
        </div>
      )}
      <Dock {...{ client, decision }} rect={layout.dock} />
      <BitFlights {...{ view, facts }} />
    </>
  );
  return (
    <div class="betting" ref={room} style={{ '--scaled-text': `${em}px` }}>
      <GameTable
        {...{ client, arrange, explain, renderPlace, overlay }}
        underlay={({ top }) => props.renderTop(top)}
        offers={decision.offers ?? []}
        hinted={decision.pointedOut}
        whyNot={(id) => (id.startsWith(`${view.handIndex}-`) || id === CAN ? decision.whyNot : undefined)}
      />
    </div>
  );
}

/** New cards and a save take longer to read than a bet, and an ante or the end of a seat's saves next to no time. */
export function linger({ view: { log, fresh } }: Snapshot<BettingView>): Stay {
  const types = log.slice(fresh).map(({ type }) => type);
  if (types.some((type) => ['deal', 'dump', 'save'].includes(type))) return { beats: 1.4 };
  return { beats: types.every((type) => ['ante', 'done'].includes(type)) ? 0.5 : 1 };
}
