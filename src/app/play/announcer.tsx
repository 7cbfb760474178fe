import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../engine/words';
import { suspense } from '../../games/screen/contract';
import type { Match } from '../../match/match';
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

function changeInWords(match: Match): string[] {
  const { by, from } = match.change.peek();
  const cursor = match.cursor.peek();
  if (by === 'undo') return [`${counted(from - cursor, 'move')} undone.`];
  if (by === 'opening' || by === 'jump') return match.narration(cursor - 1);
  if (cursor - from <= MOST_SPOKEN) return match.narration(from);
  return [
    ...match.narration(from, from + 1),
    `${cursor - from - 2} more moves follow.`,
    ...match.narration(cursor - 1),
  ];
}

/** Returns whether the cue of a score was held back, since the screen has yet to show it. */
function cueChange(match: Match): boolean {
  const { by, from } = match.change.peek();
  if (by === 'opening' || by === 'jump') return false;
  const seat = match.viewer.peek();
  const [before, now] = [match.line.states[from], match.state.peek()].map((state) => match.rules.scores(state)[seat]);
  const name = by === 'undo' ? 'undo' : now > before ? 'score' : 'move';
  const isHeld = name === 'score' && suspense.peek() !== undefined;
  cue(isHeld ? 'move' : name, !match.record.peek().automatic.includes(from));
  return isHeld;
}

function useCues(match: Match): void {
  const isScoreHeld = useRef(false);
  const isUntold = suspense.value !== undefined;
  useEffect(() => {
    isScoreHeld.current = cueChange(match);
  }, [match.change.value]);
  useEffect(() => {
    if (isUntold || !isScoreHeld.current) return;
    isScoreHeld.current = false;
    if (match.holder.peek() !== undefined) cue('score');
  }, [isUntold]);
}

/** Tells of every move: in words to a screen reader, and by sound and vibration. */
export function Announcer({ match }: { match: Match }): JSX.Element {
  const [lines, setLines] = useState<readonly { id: number; text: string }[]>([]);
  const change = match.change.value;
  const refusal = match.remark.value?.tone === 'refusal' ? match.remark.value : undefined;
  const curtained = match.holder.value === undefined;
  const isYours = match.people.length < match.names.length && match.moves.value.length > 0;

  // Lines are added, never replaced, so that a quick bot does not cut off the one being read.
  const add = (text: string): void =>
    setLines((old) => [...old.slice(1 - LINES_KEPT), { id: (old.at(-1)?.id ?? 0) + 1, text }]);
  useEffect(() => {
    if (curtained) setLines([]);
    else add([...changeInWords(match), ...(isYours ? ['Your turn.'] : [])].join(' '));
  }, [change, curtained]);
  useEffect(() => {
    const timer = setTimeout(() => settings.peek().sound && prepareSound(), AFTER_THE_DEAL_MS);
    return () => clearTimeout(timer);
  }, []);
  useCues(match);
  useEffect(() => refusal && cue('refusal'), [refusal]);
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Moves">
      {!curtained && lines.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
