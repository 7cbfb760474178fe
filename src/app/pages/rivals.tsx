import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CAST, type Character } from '../../engine/cast';
import type { GameSpec } from '../../engine/spec';
import type { GameId } from '../../games/catalog';
import { ladderOf, nextRival, type Rung } from '../../history/ladder';
import type { Summary } from '../../storage/summary';
import { Portrait } from '../../table/portrait';
import { Icon } from '../../ui/icon';
import { challenge } from '../opening';
import { Page } from '../page';
import { SetupSheet } from '../play/setup-sheet';
import './rivals.css';

/** What shows of each in a game of memory, of bets and of bids. */
const HABITS: Readonly<Record<Character, Readonly<Record<'asks' | 'bets' | 'bids', string>>>> = {
  A: {
    asks: 'Forgets an ask almost at once.',
    bets: 'Calls anything, and seldom bets.',
    bids: 'Too shy to bid a good hand up.',
  },
  B: { asks: 'Remembers less than a round.', bets: 'Raises to see what breaks.', bids: 'Bids high, and plays simply.' },
  C: {
    asks: 'Remembers about a round, on a good day.',
    bets: 'Folds when in doubt.',
    bids: 'Wants points to spare before a bid.',
  },
  D: {
    asks: 'Remembers the last few rounds.',
    bets: 'Knows the odds, and pushes them.',
    bids: 'Stretches a little, and plays soundly.',
  },
  E: {
    asks: 'Forgets nothing, but is often on the phone.',
    bets: 'Picks hands with care, and can bluff.',
    bids: 'Bids by the book, and often looks ahead.',
  },
  F: {
    asks: 'Forgets nothing, and weighs every ask.',
    bets: 'Bluffs just often enough.',
    bids: 'Tries calls and cards on imagined deals.',
  },
};

const recordOf = ({ won, drawn, lost }: Rung): string =>
  won + drawn + lost === 0 ? 'Not yet played' : `Won ${won} · ${drawn > 0 ? `drawn ${drawn} · ` : ''}lost ${lost}`;

export function RivalsPage({ spec, games }: { spec: GameSpec<GameId>; games: readonly Summary[] }): JSX.Element {
  const [isSettingUp, setSettingUp] = useState(false);
  const ladder = ladderOf(spec.id, games);
  const next = nextRival(ladder.filter(({ isBeaten }) => isBeaten).map(({ character }) => character));
  return (
    <Page title={`${spec.name} rivals`}>
      <p class="soft small">
        Finish ahead of a rival, with no hint or undo, to be offered the next. You can play any of them now.
      </p>
      {!games.some(({ game }) => game === spec.id) && (
        <a class="button" href={`#/${spec.id}/lesson`}>
          New to this game? Take the lesson
        </a>
      )}
      <ol class="list ladder">
        {ladder.map((rung) => (
          <li>
            <button
              class={`rung ${rung.character === next ? 'next' : ''}`}
              onClick={() => challenge(spec.id, rung.character)}
            >
              <Portrait of={rung.character} />
              <span class="rung-words">
                <strong>{CAST[rung.character].title}</strong>{' '}
                <span>{spec.styleShowsIn && HABITS[rung.character][spec.styleShowsIn]}</span>{' '}
                <span class="soft">{recordOf(rung)}</span>
              </span>{' '}
              {rung.isBeaten ? (
                <span class="chip won">
                  <Icon name="check" />
                  Beaten
                </span>
              ) : (
                <span class={`chip ${rung.character === next ? 'open' : ''}`}>Play</span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <button class="button" onClick={() => setSettingUp(true)}>
        Choose players and options
      </button>
      {isSettingUp && <SetupSheet spec={spec} onClose={() => setSettingUp(false)} />}
    </Page>
  );
}
