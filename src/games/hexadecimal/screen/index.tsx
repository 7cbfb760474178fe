import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { hexadecName } from '../../../cards/hexadec';
import type { PlaceSpot, Viewport } from '../../../table/layout';
import { BettingTable, linger } from '../../betting/screen/betting-table';
import { isDumping } from '../../betting/screen/layout';
import { PotsSheet, Verdicts } from '../../betting/screen/panels';
import { usePicks } from '../../betting/screen/picks';
import { onward, toReview, type Decision } from '../../betting/screen/decision';
import { reviewing } from '../../betting/screen/reviewing';
import type { BettingState } from '../../betting/state';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { saveSum } from '../saves';
import { possibleSaves, type View } from '../state';
import { celebration } from './celebration';
import { scenes } from './surge-scenes';
import { showdownSteps, type Step } from './surge-steps';
import { choiceOf } from './choice';
import { circuitBoard } from './circuit-board';
import { guide } from './guide';
import './hexadecimal.css';
import { arrangeHand, factsOf, saveFor, STREAM } from './layout';
import { lesson } from './lesson';
import { Commentary, DiskNow, SumsSheet } from './panels';
import { useStrength } from './strength';
import { arrangeSurge, surgeFacts } from './surge-layout';
import { decisionOf } from './decision';

const renderPlace = ({ id, holds }: PlaceSpot): JSX.Element | undefined =>
  id === STREAM && !holds ? (
    <span class="stream-label">
      <span>
        <b>Data Stream</b> shared
      </span>
    </span>
  ) : undefined;

function explain(view: View, step: Step | undefined, card: string): string | undefined {
  const made = saveFor([...view.saved.flat(), ...(step?.disks.flatMap((disk) => disk?.saves ?? []) ?? [])], card);
  const save = made ?? (step ? undefined : saveFor(possibleSaves(view), card));
  return save && `${made ? 'Saved' : 'It can be saved'} against the ${hexadecName(save.against)}: ${saveSum(save)}.`;
}

function Screen({ client }: ScreenProps<View>): JSX.Element {
  const { names, playback } = client;
  const home = client.home.value;
  const view = client.view.value;
  const buttons = client.mode !== 'watch';
  const [sheet, setSheet] = useState<'sums' | 'pots' | undefined>(undefined);
  const onClose = (): void => setSheet(undefined);
  const steps = useMemo(() => showdownSteps(view), [view]);
  const finished = playback.scene.value === undefined;
  const step = steps.at(finished ? -1 : playback.at.value);
  const dumping = isDumping(view);
  const picks = usePicks(client, [...view.hand, ...(dumping ? [] : view.stream)]).slice(
    0,
    dumping ? view.dumpLimit : undefined,
  );
  const hint = client.remark.value?.move;
  const choice = useMemo(() => choiceOf(view, picks, hint), [view, picks.join(), hint]);
  const arranged = useCallback(
    (shown: View, viewport: Viewport) =>
      step && shown === view
        ? arrangeSurge(shown, viewport, { home, names, step, buttons })
        : arrangeHand(shown, viewport, { home, names, picks, choice, buttons }),
    [home, choice, step],
  );
  const facts = useMemo(() => (step ? surgeFacts(view, names, step) : factsOf(view, names)), [view, step]);
  const strength = useStrength(view, picks, choice.save);
  const pots = view.result?.pots ?? [];

  const surgeDecision = (): Decision => ({
    prompt: '',
    stage: finished ? 'result' : 'surge',
    actions: finished
      ? [
          pots.length > 1
            ? { label: 'All pots', run: () => setSheet('pots') }
            : { label: 'Watch again', run: () => playback.goTo(0) },
          ...toReview(client),
          onward(client),
        ]
      : [
          { label: 'Skip to result', tone: 'primary', run: () => playback.goTo(Infinity) },
          { ...onward(client), tone: undefined },
        ],
  });
  const verdict = step && (finished ? <Verdicts {...{ pots, names }} /> : <Commentary {...{ view, step, names }} />);
  return (
    <>
      <BettingTable
        {...{ client, facts, renderPlace }}
        arrange={arranged}
        renderTop={circuitBoard}
        explain={(card) => explain(view, step, card)}
        decision={step ? surgeDecision() : decisionOf(client, picks, choice)}
        canned={dumping && picks.length > 0}
        panel={verdict ?? <DiskNow strength={strength} onClick={() => setSheet('sums')} />}
      />
      {sheet === 'sums' && <SumsSheet {...{ view, strength, onClose }} />}
      {sheet === 'pots' && <PotsSheet {...{ pots, names, onClose }} />}
    </>
  );
}

export const screen: GameScreen<View, BettingState> = {
  Screen,
  guide,
  lesson,
  reviewing,
  celebration,
  scenes,
  linger,
  opensSummary: true,
};
