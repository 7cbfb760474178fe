import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Client } from '../../../client/client';
import type { PlaceSpot, Viewport } from '../../../table/layout';
import type { Offer } from '../../../table/offers';
import { repeating } from '../../../table/repeat';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { GameTable } from '../../screen/game-table';
import { hasPlayableWaste, type State, type View } from '../rules';
import { celebration } from './celebration';
import { guide } from './guide';
import { arrange, COLUMNS, GRIP, keyOf } from './layout';
import { lesson } from './lesson';
import { explain, hintedDraws, offersOf, seenOffers, whyNot } from './offers';
import { reviewing } from './reviewing';
import { SeenCaption } from './seen-caption';
import './solohex.css';

const AS_DEALT = [...Array(COLUMNS).keys()];

function orderOf(client: Client<View>): readonly number[] {
  const { order } = client.status.value.notes;
  const isWhole =
    Array.isArray(order) && order.length === COLUMNS && AS_DEALT.every((column) => order.includes(column));
  return isWhole ? (order as number[]) : AS_DEALT;
}

/** A column's handle can be taken to any other column, and the two change places. */
const rearrangements = (client: Client<View>, order: readonly number[]): Offer[] =>
  order.flatMap((column) =>
    order
      .filter((other) => other !== column)
      .map((other) => ({
        grip: `${GRIP}${column + 1}`,
        cards: client.view.value.columns[column].map(keyOf),
        target: String(other + 1),
        run: () => client.remember({ order: order.map((at) => (at === column ? other : at === other ? column : at)) }),
      })),
  );

/** Turns cards until one can be played, or the stock has been all the way round. Returns what stops it. */
function drawWhileHeld(client: Client<View>): () => void {
  let turnsOver = 0;
  const [score] = client.shown.value.scores;
  return repeating(async () => {
    if (client.view.value.stock.length === 0 && ++turnsOver > 1) {
      client.say('No card in the stock can be played.');
      return false;
    }
    return (
      (await client.play('draw')) && !hasPlayableWaste(client.view.value) && client.shown.value.scores[0] === score
    );
  });
}

const isAfterDraw = ({ latest: [{ type }] }: View): boolean => type === 'drew' || type === 'recycled';

const renderPlace = ({ id }: PlaceSpot): JSX.Element | undefined =>
  id.startsWith(GRIP) ? <span class="column-grip">{id.slice(GRIP.length)}</span> : undefined;

function Screen({ client }: ScreenProps<View>): JSX.Element {
  const view = client.view.value;
  const order = useComputed(() => orderOf(client)).value;
  const { deadEnd } = client.shown.value;
  const arranged = useCallback(
    (shown: View, viewport: Viewport) => arrange(shown, viewport, order, deadEnd),
    [order, deadEnd],
  );
  const offers = client.over.value ? [] : [...offersOf(view), ...seenOffers(view), ...rearrangements(client, order)];
  return (
    <GameTable
      {...{ client, offers, explain, renderPlace }}
      isPassedOver={isAfterDraw}
      arrange={arranged}
      hinted={hintedDraws(offers, client.remark.value?.move)}
      whyNot={(id, target) => whyNot(view, id, target)}
      onHold={(id) => (id === 'stock' ? drawWhileHeld(client) : undefined)}
      underlay={(layout) => <SeenCaption layout={layout} />}
      overlay={({ origin, cards: [{ width }] }) =>
        view.stock.length > 0 && (
          <span
            class="stock-count"
            aria-hidden="true"
            style={`left:${origin.x + width / 2}px;top:${origin.y + width}px`}
          >
            {view.stock.length}
          </span>
        )
      }
    />
  );
}

export const screen: GameScreen<View, State> = { Screen, guide, lesson, reviewing, celebration };
