import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { hostOf } from '../../device/hosting';
import type { GameScreen } from '../../games/screen/contract';
import { costliestFirst } from '../../review/course';
import type { Reviewer } from '../../review/reviewer';
import { lineUntil } from '../../review/trial';
import type { Finding } from '../../storage/review-record';
import { closeOnBack } from '../../ui/navigation';
import { useLoaded } from '../../ui/use-loaded';
import { Waiting } from '../page';
import { sitAt } from '../play/sitting';
import { Retry } from './retry';
import { StudyTable } from './study-table';
import { occasionOf } from './words';

/** A mistake to try again, or a moment to look at. */
export type Subject = Finding | { readonly at: number; readonly occasion: string; readonly text: string };

interface Props<About> {
  readonly reviewer: Reviewer;
  readonly screen: GameScreen;
  readonly subject: About;
  readonly onBack: () => void;
}

/** From the one chosen on through the rest, the costliest first. More may be found meanwhile. */
function Mistakes({ reviewer, screen, subject, onBack }: Props<Finding>): JSX.Element {
  const [met, setMet] = useState([subject]);
  const finding = met[met.length - 1];
  const all = costliestFirst(reviewer.findings.value);
  const next = all.find(({ at }) => !met.some((one) => one.at === at));
  return (
    <Retry
      key={finding.at}
      mistake={{ line: reviewer.line, finding }}
      heading={`${occasionOf(reviewer.line, screen.reviewing, finding.at)} · ${met.length}\u00a0of\u00a0${all.length}`}
      onward={
        next ? { label: 'Next mistake', onClick: () => setMet([...met, next]) } : { label: 'Done', onClick: onBack }
      }
      onBack={onBack}
    />
  );
}

function Moment({ reviewer, screen, subject, onBack }: Props<Exclude<Subject, Finding>>): JSX.Element {
  const { line, person: seat } = reviewer;
  const { at, occasion, text } = subject;
  const { value: sitting } = useLoaded(() => sitAt(hostOf(lineUntil(line, at), 'watch'), screen, { seat }), []);
  if (!sitting) return <Waiting />;
  return (
    <StudyTable
      {...{ sitting, line, at, onBack }}
      heading={occasion}
      isAnswered
      action={{ label: 'Done', onClick: onBack }}
    >
      {text}
    </StudyTable>
  );
}

/** The table, over the review's page. Back leaves it. */
export function Study({ subject, ...rest }: Props<Subject>): JSX.Element {
  useLayoutEffect(() => closeOnBack(rest.onBack), []);
  return 'text' in subject ? <Moment {...rest} subject={subject} /> : <Mistakes {...rest} subject={subject} />;
}
