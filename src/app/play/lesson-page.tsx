import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { beat, pause } from '../../match/pace';
import { Jargon } from '../../ui/jargon';
import { navigate } from '../../ui/navigation';
import { Frame, type PlayProps } from './frame';
import './lesson.css';

/** Leads through a game's script on the real table. Only the scripted move is let through. */
export function LessonPage({ match, screen }: PlayProps): JSX.Element {
  const { steps } = screen.lesson;
  const [{ index, replying }, setProgress] = useState({ index: 0, replying: false });
  const { text, moves, replies = [] } = steps[index];
  const wanted = replying ? undefined : moves?.join(' ');
  const isLast = index === steps.length - 1;
  const leave = (): void => navigate(`#/${match.spec.id}`, { replace: true });
  const goOn = (): void => setProgress({ index, replying: true });

  match.veto = (played) => {
    if (played.join(' ') !== wanted) return wanted ? 'For this lesson, make the move that glows.' : 'Read on first.';
    goOn();
    return undefined;
  };

  const remark = match.remark.value;
  useEffect(() => {
    if (wanted && remark?.move !== wanted) match.say(remark?.text ?? '', remark?.tone ?? 'hint', wanted);
  }, [wanted, remark]);

  useEffect(() => {
    if (!replying) return undefined;
    let left = false;
    void (async () => {
      for (const reply of replies) {
        await pause(beat() * (screen.linger?.(match.view.value, match) ?? 1));
        if (left) return;
        match.playUnasked(reply);
      }
      if (!isLast) setProgress({ index: index + 1, replying: false });
      else leave();
    })();
    return () => void (left = true);
  }, [index, replying]);

  const footer = (
    <div class="lesson">
      <div class="lesson-text" aria-live="polite" tabIndex={0}>
        <Jargon text={text} />
      </div>
      <div class="lesson-steps">
        <h1>
          {match.spec.name} · {index + 1} of {steps.length}
        </h1>
        {!isLast && (
          <button class="button" onClick={leave}>
            Skip lesson
          </button>
        )}
        {!moves && (
          <button class="button primary" aria-disabled={replying} onClick={goOn}>
            {isLast ? 'Play' : 'Next'}
          </button>
        )}
      </div>
    </div>
  );
  return <Frame {...{ match, screen, footer }} header={null} />;
}
