import { computed, effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { suspense } from '../../games/screen/contract';
import { Coach } from '../../match/coach';
import { Dealer } from '../../match/dealer';
import type { Match } from '../../match/match';
import { Saver } from '../../match/saving';
import { visible } from '../../match/visible';
import { makeCurrent } from '../../storage/games';
import { noteOnScreen } from '../../storage/last-screen';
import { rename } from '../../ui/navigation';
import { Confirm } from '../../ui/sheet';
import { CoachSheet, Light } from './coach-sheet';
import { Curtain } from './curtain';
import { Ending } from './ending';
import { Frame, type PlayProps } from './frame';
import { Header } from './header';
import { Recap } from './log';
import { Menu, type PlaySheet, ShareSheet } from './menu';
import { SetupSheet } from './setup-sheet';
import { Toolbar } from './toolbar';
import './sheets.css';

/** The clock runs while the game is in sight and not over, and its reading is saved whenever it stops. */
const startClock = (match: Match): (() => void) =>
  effect(() => {
    if (!visible.value || match.over.value) return undefined;
    match.clock.run(true);
    return () => {
      match.clock.run(false);
      untracked(() => match.amend({}));
    };
  });

function startShortcuts(match: Match, coach: Coach): () => void {
  const onKeyDown = ({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (altKey || document.querySelector('dialog')) return;
    if (key.toLowerCase() === 'z') match[shiftKey ? 'redo' : 'undo']();
    else if (key === 'h' && !ctrlKey && !metaKey) void coach.hint();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

/** Makes this the game that its link, and the next launch, come back to. */
function startBeingCurrent(match: Match): () => void {
  void noteOnScreen(match.spec.id);
  makeCurrent(match.record.peek()).catch(() => undefined);
  navigator.storage?.persist?.().catch(() => undefined);
  const id = computed(() => match.record.value.id);
  return effect(() => rename(`#/${match.spec.id}`, id.value));
}

export function PlayPage({ match, screen }: PlayProps): JSX.Element {
  const [{ saver, coach, dealer }] = useState(() => ({
    saver: Saver.of(match),
    coach: new Coach(match),
    dealer: new Dealer(match, screen.linger),
  }));
  const [sheet, setSheet] = useState<PlaySheet | undefined>(undefined);
  const onClose = (): void => setSheet(undefined);

  useLayoutEffect(() => {
    // The saver stops last, so that it still sees the clock stop.
    const stops = [
      startClock(match),
      coach.start(),
      dealer.start(),
      startShortcuts(match, coach),
      startBeingCurrent(match),
      saver.start(),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);

  const curtained = match.holder.value === undefined;
  const recap = curtained ? undefined : dealer.recap.value;
  const closeRecap = (): void => (dealer.recap.value = undefined);
  // A recap would hide what the table is playing out, and give its end away.
  const isUntold = suspense.value !== undefined;
  useLayoutEffect(() => void (isUntold && closeRecap()), [isUntold, recap]);
  const onLift = (events: readonly string[]): void =>
    void (dealer.recap.value = events.length > 0 ? events : undefined);
  return (
    <>
      <Frame
        {...{ match, screen }}
        saved={saver.savedCursor.value}
        header={
          <Header match={match}>
            <Light coach={coach} />
          </Header>
        }
        footer={<Toolbar {...{ match, coach, dealer }} onOpen={setSheet} />}
        curtain={curtained && <Curtain match={match} onLift={onLift} />}
      >
        {!curtained && <Ending {...{ match, screen, coach }} onGiveUp={() => setSheet('give-up')} />}
        {recap && <Recap events={recap} onClose={closeRecap} />}
      </Frame>
      {sheet === 'menu' && <Menu match={match} onOpen={setSheet} />}
      {sheet === 'coach' && <CoachSheet {...{ match, coach, onClose }} />}
      {sheet === 'setup' && <SetupSheet spec={match.spec} onClose={onClose} />}
      {sheet === 'share' && <ShareSheet match={match} onClose={onClose} />}
      {sheet === 'give-up' && (
        <Confirm title="Give up this game?" action="Give up" onConfirm={() => match.giveUp()} onClose={onClose}>
          It will count as lost. You can still replay it from the history.
        </Confirm>
      )}
    </>
  );
}
