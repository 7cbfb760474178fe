import type { Names } from '../../../engine/words';
import type { JSX } from 'preact';
import { SuitIcon } from '../../../table/card-picture';
import type { Size } from '../../../table/layout';
import { tellAward } from '../narrate';
import type { BettingView } from '../view';
import { Stack } from './bits';
import { isDumping } from './layout';
import './places.css';
import { gathered, handNumber, sidePots, withBets } from './words';

interface PotProps {
  readonly view: BettingView;
  readonly names: Names;
  /** In ems. */
  readonly room: Size;
}

/** In ems. A pot no higher or wider than this is drawn smaller, and the hand's number gives way to side pots. */
const LOW_POT = { width: 10, height: 5.4 };

export function Pot({ view, names, room }: PotProps): JSX.Element {
  const sides = sidePots(view);
  const isLow = room.height <= LOW_POT.height || room.width <= LOW_POT.width;
  const { result } = view;
  return (
    <span class={`pot ${isLow ? 'low' : ''}`}>
      <span class="pot-heap">
        <Stack bits={gathered(view)} heap="pot" />
        {result ? (
          <b class="pot-award">{result.pots.length > 0 ? tellAward(result.pots, 0, names) : 'No pot'}</b>
        ) : (
          <b class="pot-bits">
            <small>Pot</small> <span aria-hidden="true">{gathered(view)}</span>
          </b>
        )}
      </span>
      <span class="pot-lines" aria-hidden="true">
        <span>{sides ?? withBets(view)}</span>
        {!(isLow && sides) && <span class="soft">{handNumber(view)}</span>}
      </span>
    </span>
  );
}

export function Can({ view, empty }: { view: BettingView; empty: boolean }): JSX.Element {
  const open = isDumping(view);
  const isToCome = !view.result && view.players.some(({ status, drew }) => status === 'in' && drew === null);
  const limit = isToCome && view.dumpLimit > 0 && `dump${open ? ' ' : '\n'}up to ${view.dumpLimit}`;
  return (
    <span class={`can ${open ? 'open' : ''}`}>
      {empty && <SuitIcon suit="can" />}
      {empty && (
        <span>
          {open && <b>Recycling can </b>}
          {limit}
        </span>
      )}
    </span>
  );
}
