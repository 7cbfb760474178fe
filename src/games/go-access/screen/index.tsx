import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Seat } from '../../../engine/game';
import type { Snapshot } from '../../../host/protocol';
import type { PlaceSpot, Viewport } from '../../../table/layout';
import type { GameScreen, ScreenProps, Stay } from '../../screen/contract';
import { GameTable } from '../../screen/game-table';
import { seatId } from '../../screen/seat-id';
import type { State, View } from '../state';
import { celebration } from './celebration';
import { Desk } from './desk';
import { guide } from './guide';
import './hand.css';
import { arrange, type TableLayout } from './layout';
import { lesson } from './lesson';
import { askOffers, explain, seatOffers, whyNot } from './offers';
import { reviewing } from './reviewing';
import { Sitter } from './seat';
import { CritterSheet, SeatSheet } from './sheets';
import { Talk } from './talk';
import { freshEvents, latestAsk } from './traffic';

/** The share of a move's time that its cards spend on the stage. They fly on in the rest. */
const STAGE_SHARE = 0.72;
/** Where no bot's move follows, an answer stays long enough to read at any pace. */
const LAST_WORD_MS = 1200;

const linger = ({ view }: Snapshot<View>): Stay => ({
  beats: freshEvents(view).some(({ type }) => type === 'book') ? 2.2 : 1.5,
});

/** After each single step forwards, the ask is acted out on the stage. */
function scenes(snapshot: Snapshot<View>): Stay[] {
  const { cursor, change, turn } = snapshot;
  if (cursor !== change.from + 1) return [];
  return [{ beats: STAGE_SHARE * linger(snapshot).beats, leastMs: turn.of === 'bot' ? 0 : LAST_WORD_MS }];
}

function Screen({ client }: ScreenProps<View>): JSX.Element {
  const { names } = client;
  const view = client.view.value;
  const home = client.home.value;
  const showing = client.playback.scene.value !== undefined;
  const [opened, setOpened] = useState<Seat | undefined>(undefined);
  const [choosing, setChoosing] = useState<{ seat: Seat; view: View } | undefined>(undefined);
  const arranged = useCallback(
    (shown: View, viewport: Viewport) => arrange(shown, viewport, { home, names, showing }),
    [home, names, showing],
  );
  const choose = (seat: Seat): void => setChoosing({ seat, view });
  const asks = client.moves.value.length > 0 ? askOffers(view, choose, client.remark.value?.move) : [];
  const asker = showing && client.moves.value.length === 0 ? latestAsk(view)?.seat : view.toAct;
  const renderPlace = (place: PlaceSpot, { seatings }: TableLayout): JSX.Element | false => {
    const seat = names.findIndex((_, index) => seatId(index) === place.id);
    return seat >= 0 && <Sitter {...{ client, seat }} seating={seatings[seat]} active={seat === asker} />;
  };
  return (
    <>
      <GameTable
        {...{ client, explain, renderPlace }}
        arrange={arranged}
        offers={[...asks, ...seatOffers(view, setOpened)]}
        whyNot={(id, target) => whyNot(view, names, id, target)}
        underlay={(layout) => <Desk {...{ view, names, layout, showing }} />}
        overlay={(layout) => <Talk {...{ client, layout, showing }} />}
      />
      {opened !== undefined && <SeatSheet client={client} seat={opened} onClose={() => setOpened(undefined)} />}
      {choosing?.view === view && (
        <CritterSheet client={client} seat={choosing.seat} onClose={() => setChoosing(undefined)} />
      )}
    </>
  );
}

/** The standings count books, which do not decide a First out game. */
function Summary({ client }: ScreenProps<View>): JSX.Element | null {
  const end = client.view.value.log.at(-1);
  return end?.type === 'end' && end.by === 'out' ? <p class="small">{client.playback.told.value.at(-1)}</p> : null;
}

export const screen: GameScreen<View, State> = {
  Screen,
  guide,
  lesson,
  reviewing,
  celebration,
  scenes,
  linger,
  Summary,
};
