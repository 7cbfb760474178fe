import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Tutor } from '../../client/tutor';
import { Jargon } from '../../ui/jargon';
import { navigate } from '../../ui/navigation';
import { Frame } from './frame';
import './lesson.css';
import { RemarkLine } from './remark';
import type { PlayProps } from './sitting';

/** Leads through a game's script on the real table. */
export function LessonPage({ tutor, ...sitting }: PlayProps & { tutor: Tutor }): JSX.Element {
  const { client, screen } = sitting;
  const { steps } = tutor;
  const [index, stage] = [tutor.index.value, tutor.stage.value];
  const { text, moves } = steps[index];
  const isLast = index === steps.length - 1;
  const leave = (): void => navigate(`#/${client.spec.id}`, { replace: true });
  useLayoutEffect(() => tutor.start(sitting), [tutor]);
  useEffect(() => void (stage === 'ended' && leave()), [stage]);

  const footer = (
    <div class="lesson">
      <div class="lesson-text" aria-live="polite" tabIndex={0}>
        <Jargon text={text} />
      </div>
      <div class="lesson-steps">
        <RemarkLine client={client} />
        <h1>
          {client.spec.name} · {index + 1} of {steps.length}
        </h1>
        {!isLast && (
          <button class="button" onClick={leave}>
            Skip lesson
          </button>
        )}
        {!moves && (
          <button class="button primary" aria-disabled={stage !== 'learner'} onClick={() => tutor.readOn(sitting)}>
            {isLast ? 'Play' : 'Next'}
          </button>
        )}
      </div>
    </div>
  );
  return <Frame {...{ client, screen, footer }} header={null} />;
}
