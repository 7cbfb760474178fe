import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import { counted } from '../../engine/words';
import { lastWords } from '../../games/screen/reactions';
import { settings } from '../../storage/settings';
import { type Cue, prepareSound, sound, vibrate } from '../../ui/feedback';

/** Of a longer batch of moves, only the first and the last are read out. */
const MOST_SPOKEN = 8;
const LINES_KEPT = 4;
const AFTER_THE_DEAL_MS = 1200;

export function cue(name: Cue, felt = true): void {
  if (settings.peek().sound) sound(name);
  if (settings.peek().vibration && felt) vibrate(name);
}

function changeInWords(client: Client): readonly string[] {
  const { change, cursor, trail } = client.shown.peek();
  if (change.by === 'undo') return [`${counted(change.from - cursor, 'move')} undone.`];
  const passed =
    trail.length < MOST_SPOKEN
      ? trail.flatMap((moment) => client.tell(moment))
      : [...client.tell(trail[0]), `${trail.length - 1} more moves follow.`];
  return [...passed, ...client.playback.told.peek()];
}

/** The lines for a screen reader. They are added, never replaced, so that a quick bot does not cut one off. */
function useLines(client: Client): readonly { id: number; text: string }[] {
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const shown = client.shown.value;
  const scene = client.playback.at.value;
  const last = useRef({ shown: undefined as typeof shown | undefined, count: 0 });
  useEffect(() => {
    // Worded after the frame, which a touch is waiting for.
    const told = client.playback.told.peek();
    const before = last.current;
    last.current = { shown, count: told.length };
    const isSameHolder = before.shown?.holder === shown.holder;
    const isNews = !isSameHolder || (before.shown !== shown && shown.change.by !== 'seating');
    const isYours = isNews && client.here.length < client.names.length && shown.moves.length > 0;
    const text = [...(isNews ? changeInWords(client) : told.slice(before.count)), ...(isYours ? ['Your turn.'] : [])];
    if (text.length === 0) return;
    // What was said to one person is not left for the next.
    setLines((old) => [
      ...(isSameHolder ? old.slice(1 - LINES_KEPT) : []),
      { id: (old.at(-1)?.id ?? 0) + 1, text: text.join(' ') },
    ]);
  }, [shown, scene]);
  return last.current.shown?.holder === shown.holder ? lines : [];
}

/** The sound of a score waits until the table shows it. */
function useCues(client: Client): void {
  const isScoreHeld = useRef(false);
  const shown = client.shown.value;
  const isInSuspense = client.playback.isInSuspense.value;
  useEffect(() => {
    const { change, scores, home } = shown;
    if (change.by === 'opening' || change.by === 'jump' || change.by === 'seating') return;
    const hasScored = scores[home] > (client.playback.previous ?? shown).scores[home];
    isScoreHeld.current = change.by !== 'undo' && hasScored && isInSuspense;
    cue(change.by === 'undo' ? 'undo' : hasScored && !isInSuspense ? 'score' : 'move', change.isAnswer);
  }, [shown]);
  useEffect(() => {
    if (isInSuspense || !isScoreHeld.current) return;
    isScoreHeld.current = false;
    cue('score');
  }, [isInSuspense]);
}

/** Tells of every move as it is played back: in words to a screen reader, and by sound and vibration. */
export function Announcer({ client }: { client: Client }): JSX.Element {
  const lines = useLines(client);
  const refusal = client.remark.value?.tone === 'refusal' ? client.remark.value : undefined;
  useEffect(() => {
    const timer = setTimeout(() => settings.peek().sound && prepareSound(), AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  }, []);
  useCues(client);
  useEffect(() => refusal && cue('refusal'), [refusal]);
  return (
    <>
      <div class="unseen" role="log" aria-live="polite" aria-label="Moves">
        {lines.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <p class="unseen" aria-live="polite">
        {lastWords}
      </p>
    </>
  );
}
