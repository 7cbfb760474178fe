import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { hostOf } from '../../device/hosting';
import type { Move } from '../../engine/game';
import { who } from '../../engine/words';
import type { Host } from '../../host/host';
import { counselFor, type Mistake } from '../../review/stored';
import { Trial } from '../../review/trial';
import { settings } from '../../storage/settings';
import { useLoaded } from '../../ui/use-loaded';
import { NotLoaded, Waiting } from '../page';
import { type PlayProps, sitAt } from '../play/sitting';
import { loadScreen } from '../screens';
import { type Action, StudyTable } from './study-table';
import { cost, gain } from './words';

interface Props {
  readonly mistake: Mistake;
  /** A few words, such as "Hand 5 · 1 of 3". */
  readonly heading: string;
  /** Told once, when the answer is out: whether the first try was right. */
  readonly onAnswered?: (isSolved: boolean) => void;
  /** Told at the first wrong try. */
  readonly onMiss?: () => void;
  /** The button that leads on from the answer. */
  readonly onward: Action;
  readonly onBack: () => void;
}

interface Laid {
  readonly trial: Trial;
  readonly host: Host;
  readonly sitting: PlayProps;
}

async function lay({ line, finding }: Mistake): Promise<Laid> {
  const { game } = line.record;
  const trial = new Trial(line, finding, counselFor(game));
  const host = hostOf(trial.position, 'learn');
  const sitting = await sitAt(host, await loadScreen(game), { seat: finding.seat, objection: trial.objection });
  return { trial, host, sitting };
}

/** A few words to stand out, and the rest. */
function commentOn({ trial, sitting: { client, screen } }: Laid): [string, string] {
  const { finding, view, played } = trial;
  const to = (move: Move): string => `to ${screen.reviewing.inWords(view, move, client.names)}`;
  const tried = trial.tried.value ?? played;
  const answer = `${to(finding.better)}: it ${gain(finding)}.`;
  const choice = `${who(client.names[finding.seat])} chose ${to(played)}. ${cost(finding)}`;
  switch (trial.stage.value) {
    case 'asking':
      return ['Find a better move.', choice];
    case 'weighing':
      return ['Weighing it…', ''];
    case 'unjudged':
      return ['That move could not be weighed.', 'Try it again, or another.'];
    case 'repeated':
      return ['The same move again.', `${cost(finding)} Try another.`];
    case 'wrong':
      return ['Not that either.', `It is also a mistake ${to(tried)}. Try another.`];
    case 'right':
      return tried === finding.better ? ['Yes!', `Best is ${answer}`] : ['That will do!', `It is also good ${answer}`];
    case 'shown':
      return ['Better', answer];
  }
}

const TONES = { right: 'right', wrong: 'wrong', repeated: 'wrong' } as const;

function Table({ laid, heading, onAnswered, onMiss, onward, onBack }: Props & { laid: Laid }): JSX.Element {
  const { trial, host, sitting } = laid;
  const { line, finding } = trial;
  const [stage, isAnswered] = [trial.stage.value, trial.isAnswered.value];
  useLayoutEffect(() => trial.start(host, sitting.client, settings.peek().bridge), []);
  useEffect(() => void (isAnswered && onAnswered?.(stage === 'right' && trial.misses.peek() === 0)), [isAnswered]);
  const hasMissed = trial.misses.value > 0;
  useEffect(() => void (hasMissed && onMiss?.()), [hasMissed]);
  const [lead, rest] = commentOn(laid);
  return (
    <StudyTable
      {...{ sitting, line, heading, isAnswered, onBack }}
      at={finding.at}
      mistake={finding}
      why={isAnswered ? trial.why.value : undefined}
      tone={TONES[stage as keyof typeof TONES]}
      action={isAnswered ? onward : { label: 'Show the answer', onClick: () => trial.showAnswer() }}
    >
      <strong>{lead}</strong> {rest}
    </StudyTable>
  );
}

/** A mistake on the real table, to be tried again before the answer is shown. It fills the screen. Key it by mistake. */
export function Retry(props: Props): JSX.Element {
  const { value: laid, error } = useLoaded(() => lay(props.mistake), []);
  if (error) return <NotLoaded error={error} />;
  return laid ? <Table {...props} laid={laid} /> : <Waiting />;
}
