import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import type { GameScreen } from '../../games/screen/contract';
import { DECK_TERMS } from '../../games/screen/deck-terms';
import type { Match } from '../../match/match';
import { Terms } from '../../ui/jargon';
import { useTitle } from '../page';
import { Announcer } from './announcer';
import './frame.css';

export interface PlayProps {
  readonly match: Match;
  readonly screen: GameScreen;
}

interface Props extends PlayProps {
  readonly header: ComponentChildren;
  readonly footer: ComponentChildren;
  /** The cursor as it is stored. */
  readonly saved?: number;
  /** Shown in place of the game. */
  readonly curtain?: ComponentChildren;
  /** Laid over the game. */
  readonly children?: ComponentChildren;
}

const REFUSAL_MS = 3500;

function RemarkLine({ match }: { match: Match }): JSX.Element {
  const remark = match.remark.value;
  const dismiss = (): void => (match.remark.value = undefined);
  useEffect(() => {
    const timer = remark?.tone === 'refusal' ? setTimeout(dismiss, REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [remark]);
  return (
    <div class="remark-line" role="status">
      {remark?.text && (
        <p class={`remark ${remark.tone}`} onClick={dismiss}>
          {remark.text}
        </p>
      )}
    </div>
  );
}

/** What a game, a replay and a lesson have in common. */
export function Frame({ match, screen, header, footer, saved, curtain, children }: Props): JSX.Element {
  const { Screen, guide } = screen;
  const terms = useMemo(() => [...DECK_TERMS, ...guide.terms], [guide]);
  // The same element each time, so that the game is drawn again only when its own signals change.
  const game = useMemo(() => <Screen match={match} />, [Screen, match]);
  useTitle(match.spec.name);
  return (
    <Terms.Provider value={terms}>
      <main
        class={`frame on-felt ${match.mode} ${isPatience(match.spec) ? 'patience' : ''}`}
        data-game={match.spec.id}
        data-played={match.cursor.value}
        data-saved={saved}
      >
        {header}
        <div class="stage" tabIndex={-1}>
          {curtain || game}
          {children}
        </div>
        {footer}
        <RemarkLine match={match} />
        <Announcer match={match} />
      </main>
    </Terms.Provider>
  );
}
