import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../puzzles/contract';
import { gradeOf, ratingOf } from '../../puzzles/rating';
import { puzzleLink } from '../../puzzles/tries';
import { Icon } from '../../ui/icon';
import { goBack, rename } from '../../ui/navigation';
import { tell } from '../notices';
import { cue } from '../play/announcer';
import { Frame } from '../play/frame';
import { RemarkLine } from '../play/remark';
import { Tool } from '../play/toolbar';
import { shareLink } from '../share';
import { type Laid, lay, puzzleFor } from './laying';
import { KIND_NAMES, signed, taskOf } from './words';

const LEADS = { wrong: 'No.', solved: 'Solved!', helped: 'That’s it.', shown: 'The solution.' } as const;

/** Until a key is pressed, a ring round the first card would look like a hint. */
let hasTyped = false;

function Header({ client, puzzle, scorecard, earlier }: Laid): JSX.Element {
  const tried = scorecard.tried.value;
  const before = ratingOf(earlier);
  const rating = tried ? ratingOf([...earlier, tried]) : before;
  const { daily, isSpoiled } = scorecard.subject;
  const title = `${KIND_NAMES[puzzle.game]} ${puzzle.number}`;
  return (
    <div class="header">
      <button class="icon-button" aria-label="Back" onClick={goBack}>
        <Icon name="back" />
      </button>
      <RemarkLine client={client} />
      <h1 class="title">
        {daily ? 'Daily puzzle' : KIND_NAMES[puzzle.game]}{' '}
        <small>
          {gradeOf(puzzle.rating)} · {daily ?? `No. ${puzzle.number}`}
        </small>
      </h1>
      <p class="tally" role="status">
        <span>{isSpoiled ? 'Tried before' : 'Your rating'}</span>{' '}
        <b>
          {rating}{' '}
          {tried && !isSpoiled && (
            <span class={tried.solved ? 'rating-gain' : 'rating-loss'}>{signed(rating - before)}</span>
          )}
        </b>
      </p>
      <button class="icon-button" aria-label="Share this puzzle" onClick={() => shareLink(title, puzzleLink(puzzle))}>
        <Icon name="share" />
      </button>
    </div>
  );
}

/** Keeps a hinted move lit, sounds each ruling, and gives the tools their keys. */
function follow({ client, attempt }: Laid, onNext: () => void): () => void {
  const keys: Partial<Record<string, () => unknown>> = { h: () => attempt.hint(), z: () => attempt.retry(), n: onNext };
  const onKeyDown = ({ key, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    hasTyped = true;
    if (!altKey && (key === 'z' || !(ctrlKey || metaKey)) && !document.querySelector('dialog')) keys[key]?.();
  };
  addEventListener('keydown', onKeyDown);
  const stops = [
    () => removeEventListener('keydown', onKeyDown),
    effect(() => {
      const [move, remark] = [attempt.pointed.value, client.remark.value];
      if (move !== remark?.move) client.say(remark?.text ?? '', remark?.tone ?? 'hint', move);
    }),
    attempt.stage.subscribe((stage) => {
      if (stage === 'wrong' || stage === 'solved') cue(stage === 'wrong' ? 'refusal' : 'win');
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function Footer({ laid, isBusy, onNext }: { laid: Laid; isBusy: boolean; onNext: () => void }): JSX.Element {
  const { client, attempt, puzzle, scorecard } = laid;
  const [stage, words, moves] = [attempt.stage.value, attempt.words.value, client.moves.value];
  const isOpen = stage === 'solving' || stage === 'asked';
  const isHelped = stage === 'solved' && !scorecard.tried.value?.solved;
  const [lead, rest] = !isOpen ? [LEADS[isHelped ? 'helped' : stage], words] : words ? ['', words] : taskOf(puzzle);
  const bar = useRef<HTMLDivElement>(null);
  // A keyboard player is taken to whatever comes next.
  useEffect(() => {
    if (!hasTyped || document.documentElement.hasAttribute('data-by-touch')) return;
    const isIdle = document.activeElement?.matches('body, .card[tabindex="-1"], .tool[aria-disabled="true"]');
    if (!isOpen) bar.current?.querySelector<HTMLElement>('.primary')?.focus();
    else if (isIdle) document.querySelector<HTMLElement>('.card[tabindex="0"]')?.focus();
  }, [isOpen, isOpen && moves]);
  return (
    <div class={`puzzle-bar ${stage}`} ref={bar} data-stage={stage}>
      <div class="puzzle-words" role="status" tabIndex={0}>
        <p>
          <strong>{lead}</strong> {rest}
        </p>
      </div>
      <div class={`toolbar ${isBusy ? 'busy' : ''}`}>
        {stage === 'wrong' ? (
          <Tool icon="play" label="Show why" onClick={() => attempt.showWhy()} />
        ) : (
          <Tool icon="hint" label="Hint" enabled={isOpen} onClick={() => attempt.hint()} />
        )}
        <Tool icon="eye" label="Solution" onClick={() => attempt.showSolution()} />
        <Tool
          icon="undo"
          label="Try again"
          enabled={client.cursor.value > 0 || !isOpen}
          primary={stage === 'wrong'}
          onClick={() => attempt.retry()}
        />
        <Tool icon="forward" label="Next" primary={stage === 'solved' || stage === 'shown'} onClick={onNext} />
      </div>
    </div>
  );
}

function Solving({ laid, onLaid }: { laid: Laid; onLaid: (next: Laid) => void }): JSX.Element {
  const { client, screen, puzzle, scorecard, earlier } = laid;
  const [isBusy, setBusy] = useState(false);
  const coming = useRef<Promise<Puzzle> | undefined>(undefined);
  const tried = scorecard.tried.value;
  const prepare = (): Promise<Puzzle> =>
    (coming.current ??= puzzleFor(puzzle.game, [...earlier, ...[scorecard.tried.peek() ?? []].flat()]));
  const onNext = (): void => {
    setBusy(true);
    lay(puzzle.game, prepare()).then(onLaid, () => {
      coming.current = undefined;
      setBusy(false);
      tell('The next puzzle could not be made. Ask again.');
    });
  };
  useLayoutEffect(() => {
    rename(puzzleLink(puzzle), '');
    return follow(laid, onNext);
  }, []);
  // Once the rating is known, the next puzzle is made while this one is looked at.
  useEffect(() => void (tried && prepare().catch(() => undefined)), [tried]);
  return (
    <Frame {...{ client, screen }} header={<Header {...laid} />} footer={<Footer {...{ laid, isBusy, onNext }} />} />
  );
}

/** One puzzle after another. */
export function PuzzlePage({ first }: { first: Laid }): JSX.Element {
  const [laid, setLaid] = useState(first);
  // Two quick taps on Next lay the same puzzle twice.
  const onLaid = (next: Laid): void => setLaid((shown) => (shown === laid ? next : shown));
  return (
    <div class="puzzle">
      <Solving key={laid} {...{ laid, onLaid }} />
    </div>
  );
}
