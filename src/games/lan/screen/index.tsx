import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Viewport } from '../../../table/layout';
import { look } from '../../../table/look';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { GameTable } from '../../screen/game-table';
import { seatId } from '../../screen/seat-id';
import { cardName, followSetting } from '../names';
import { whyNotCard } from '../rules';
import { SEATS } from '../seats';
import type { LanState, LanView } from '../state';
import { Auction } from './auction/bidding-box';
import { AuctionSheet } from './auction/calls';
import { celebration } from './celebration';
import { linger, scenes } from './play/pace';
import { guide } from './guide';
import './lan.css';
import { arrange } from './layout';
import { lesson } from './lesson';
import type { LanLayout } from './geometry';
import { Network } from './network';
import { explain, isHeld, offersOf } from './offers';
import type { LanSheet } from './parts';
import { FinishSheet, LastTrickSheet, PlayControls } from './play/play-controls';
import { QuitSheet, Result, Summary } from './score/result';
import { reviewing } from './review/reviewing';
import { ScoreSheet } from './score/score-sheet';
import { Sitter } from './seats/sitter';
import './sheets.css';
import { Status } from './status';
import { SystemCard } from './auction/system-card';

followSetting(() => look.value.bridge);

const SHEETS = {
  auction: AuctionSheet,
  system: SystemCard,
  score: ScoreSheet,
  trick: LastTrickSheet,
  finish: FinishSheet,
  quit: QuitSheet,
};

const asInBridge = (layout: LanLayout): LanLayout => ({
  ...layout,
  cards: layout.cards.map((spot) => (spot.card ? { ...spot, bridge: true, name: cardName(spot.card) } : spot)),
});

/** Takes a keyboard player to their next decision, when the control that they were on has gone or is spent. */
function keepFocus(root: HTMLElement): void {
  const active = document.activeElement;
  if (active !== document.body && !active?.matches('.card[tabindex="-1"], .lan :disabled')) return;
  root.querySelector<HTMLElement>('.card[tabindex="0"], .lan-first:enabled')?.focus();
}

function Screen({ client }: ScreenProps<LanView>): JSX.Element {
  const view = client.view.value;
  const home = client.home.value;
  const moves = client.moves.value;
  const closing = client.playback.scene.value !== undefined;
  const [sheet, onOpen] = useState<LanSheet | undefined>(undefined);
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    if (byKeyboard.current && root.current) keepFocus(root.current);
  }, [view, moves, closing, sheet]);

  const { bridge } = look.value;
  const arranged = useCallback(
    (shown: LanView, viewport: Viewport) => {
      const layout = arrange(shown, viewport, { home, names: client.names, closing });
      return bridge ? asInBridge(layout) : layout;
    },
    [client, home, closing, bridge],
  );
  const overlay = (layout: LanLayout): JSX.Element => {
    if (layout.stage === 'auction') return <Auction key={view.handIndex} {...{ client, layout }} />;
    return layout.stage === 'play' ? (
      <PlayControls {...{ client, layout, onOpen }} />
    ) : (
      <Result {...{ client, layout, onOpen }} />
    );
  };
  const whyNot = (id: string): string | undefined => {
    if (view.dealt || !isHeld(view, id)) return undefined;
    return moves.length > 0 ? whyNotCard(view, id) : 'It is not your turn.';
  };
  const OpenSheet = sheet && SHEETS[sheet];
  return (
    <div
      class="lan"
      ref={root}
      onKeyDownCapture={() => (byKeyboard.current = true)}
      onPointerDownCapture={() => (byKeyboard.current = false)}
    >
      <Status {...{ client, onOpen }} />
      <GameTable
        {...{ client, overlay, whyNot, explain }}
        arrange={arranged}
        offers={offersOf(view, moves)}
        underlay={(layout) => <Network {...{ view, layout }} />}
        renderPlace={({ id }, layout) => {
          const seat = SEATS.find((each) => seatId(each) === id);
          return seat !== undefined && <Sitter {...{ client, seat, layout }} />;
        }}
      />
      {OpenSheet && <OpenSheet {...{ client, onOpen }} onClose={() => onOpen(undefined)} />}
    </div>
  );
}

export const screen: GameScreen<LanView, LanState> = {
  Screen,
  guide,
  lesson,
  reviewing,
  celebration,
  scenes,
  linger,
  Summary,
  opensSummary: true,
};
