import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { cardName, suitName } from '../../games/lan/names';
import { type Ending, isOver, seatDue, tricksTaken } from '../../games/lan/puzzle/ending';
import { whyNotCard } from '../../games/lan/puzzle/rules';
import { screen as lan } from '../../games/lan/screen';
import { type PlayLayout, TRICK } from '../../games/lan/screen/geometry';
import { StrainMark } from '../../games/lan/screen/marks';
import { Network } from '../../games/lan/screen/network';
import { SEATS } from '../../games/lan/seats';
import type { GameScreen, ScreenProps } from '../../games/screen/contract';
import { GameTable } from '../../games/screen/game-table';
import { seatId } from '../../games/screen/seat-id';
import { SeatPortrait } from '../../games/screen/seat-portrait';
import { boxStyle, boxWithin, type Viewport } from '../../table/layout';
import { look } from '../../table/look';
import { arrangeEnding } from './ending-layout';

const NO_CARDS: readonly string[] = [];

function Notes({ ending, layout }: { ending: Ending; layout: PlayLayout }): JSX.Element {
  const { strain, target } = ending;
  return (
    <>
      <p class="lan-tag ending-note" style={boxStyle(layout.action)}>
        {strain !== 'n' && (
          <span class="lan-tile">
            <span class="unseen">{suitName(strain)} are </span>
            <StrainMark strain={strain} />
          </span>
        )}
        {strain === 'n' ? 'No trumps' : 'Trumps'}
      </p>
      <p class="lan-tag ending-note" style={boxStyle(layout.lastTrick)}>
        <span class="unseen">Tricks: </span>
        <b>{tricksTaken(ending)}</b> of {target}
      </p>
    </>
  );
}

function Screen({ client }: ScreenProps<Ending>): JSX.Element {
  const { view: ending, moves, recital } = client.shown.value;
  const playable = recital ? NO_CARDS : moves;
  const due = isOver(ending) ? null : seatDue(ending);
  const { bridge } = look.value;
  const arrange = useCallback(
    (shown: Ending, viewport: Viewport) => {
      const layout = arrangeEnding(shown, viewport, client.names, playable);
      return { ...layout, cards: layout.cards.map((spot) => ({ ...spot, bridge, name: cardName(spot.key) })) };
    },
    [playable, bridge],
  );
  return (
    <div class="lan">
      <GameTable
        {...{ client, arrange }}
        offers={playable.map((card) => ({ cards: [card], target: TRICK, move: card }))}
        whyNot={(id) => (ending.hands.flat().includes(id) ? whyNotCard(ending, id) : undefined)}
        underlay={(layout) => <Network view={{ phase: 'play', toAct: due, due }} layout={layout} />}
        overlay={(layout) => <Notes {...{ ending, layout }} />}
        renderPlace={({ id }, { seatings }) => {
          const seat = SEATS.find((each) => seatId(each) === id);
          if (seat === undefined) return null;
          const seating = seatings[seat];
          return (
            <span class="lan-sitter" style={`--portrait:${seating.portrait.width}px`}>
              <span style={boxWithin(seating, seating.portrait)}>
                <SeatPortrait {...{ client, seat }} active={seat === due} speaks="right" />
              </span>
              <span class="lan-tag-room" style={boxWithin(seating, seating.tag)}>
                <span class={`lan-tag ${seat === due ? 'due' : ''}`}>
                  <b>{client.names[seat].text}</b>
                </span>
              </span>
            </span>
          );
        }}
      />
    </div>
  );
}

/** LAN's table with every hand open. */
export const screen = {
  ...lan,
  Screen,
  scenes: undefined,
  linger: ({ view }: { view: Ending }) =>
    view.trick.cards.length === 0 ? { beats: 1.2, leastMs: 800 } : { beats: 0.5 },
} as unknown as GameScreen;
