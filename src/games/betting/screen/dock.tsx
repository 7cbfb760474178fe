import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Client } from '../../../client/client';
import { boxStyle, type Rect } from '../../../table/layout';
import { useArmed } from '../../../ui/use-armed';
import type { BettingView } from '../view';
import './dock.css';
import type { Action, Decision } from './decision';

/** With less, the buttons after a hand are only as wide as their words need. */
const ROOM_A_BUTTON = 95;

interface Props {
  readonly client: Client<BettingView>;
  readonly decision: Decision;
  readonly rect: Rect;
}

/** The prompt and the buttons: the only place where a move is committed. */
export function Dock({ client, decision, rect }: Props): JSX.Element {
  const dock = useRef<HTMLDivElement>(null);
  const armed = useArmed(useMemo(() => ({}), [client.view.value, decision.stage]));
  const actions = client.mode === 'watch' ? [] : decision.actions;
  const isCrowded = client.view.value.result !== null && rect.width < ROOM_A_BUTTON * actions.length;
  const hint = client.remark.value?.move;

  // The buttons come and go, so the focus rests just before them. A key that is held down then commits nothing.
  const fire = ({ move, run }: Action): void => {
    if (dock.current?.contains(document.activeElement)) dock.current.focus({ preventScroll: true });
    if (move !== undefined) void client.play(move);
    else run?.();
  };
  return (
    <div class="dock" style={boxStyle(rect)} ref={dock} tabIndex={-1} role="group" aria-label="Your move">
      {decision.prompt && (
        <p class={`dock-prompt ${actions.length > 0 ? 'due' : ''}`} aria-live={actions.length > 0 ? 'polite' : 'off'}>
          {decision.prompt}
        </p>
      )}
      {actions.length > 0 && (
        <div
          class={isCrowded ? 'dock-buttons crowded' : 'dock-buttons'}
          style={{ '--room': `${rect.width / actions.length}px` }}
        >
          {actions.map((action) => {
            const { label, plain, move, run, tone, wide } = action;
            const idle = move === undefined && !run;
            const states = [tone, wide && 'wide', idle && 'idle', !idle && hint && hint === move && 'hinted'];
            return (
              <button
                class={`button ${states.filter(Boolean).join(' ')}`}
                data-move={move}
                aria-busy={!idle && !run && client.sending.awaited.value === move}
                disabled={idle || !armed}
                onClick={() => fire(action)}
              >
                {label} {plain && <small>{plain}</small>}
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
