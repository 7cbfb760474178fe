import type { JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Viewport } from '../../../table/layout';
import { BettingTable, linger } from '../../betting/screen/betting-table';
import { PotsSheet, Verdicts } from '../../betting/screen/panels';
import { usePicks } from '../../betting/screen/picks';
import { onward, toReview, commonDecision, type Decision } from '../../betting/screen/decision';
import { reviewing } from '../../betting/screen/reviewing';
import type { BettingState } from '../../betting/state';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { describeHand } from '../describe';
import type { View } from '../rules';
import { cardRoom } from './card-room';
import { celebration } from './celebration';
import { guide } from './guide';
import { arrange, factsOf, WORDS } from './layout';
import { lesson } from './lesson';
import { HandPanel, useStrength } from './panel';
import { RankingSheet } from './ranking-sheet';

const explain = (card: string): string | undefined =>
  card[0] === '0' ? 'The highest card, above F. It is low only in the string from Zip to 6.' : undefined;

function Screen({ client }: ScreenProps<View>): JSX.Element {
  const { names } = client;
  const view = client.view.value;
  const home = client.home.value;
  const [sheet, setSheet] = useState<'ranking' | 'pots' | undefined>(undefined);
  const onClose = (): void => setSheet(undefined);
  const picks = usePicks(client, view.hand).slice(0, view.dumpLimit);
  const arranged = useCallback(
    (shown: View, viewport: Viewport) =>
      arrange(shown, viewport, { home, names, picks, buttons: client.mode !== 'watch' }),
    [client, home, picks.join()],
  );
  const facts = useMemo(() => factsOf(view, names), [view]);
  const own = useMemo(() => (view.hand.length > 0 ? describeHand(view.hand) : undefined), [view]);
  const strength = useStrength(view, picks);
  const showdown = view.result?.kind === 'showdown';
  const pots = view.result?.pots ?? [];

  const showdownDecision = (): Decision => ({
    prompt: '',
    actions: [
      { label: 'Ranking', run: () => setSheet('ranking') },
      ...(pots.length > 1 ? [{ label: 'All pots', run: () => setSheet('pots') }] : []),
      ...toReview(client),
      onward(client),
    ],
  });
  return (
    <>
      <BettingTable
        {...{ client, facts, explain }}
        arrange={arranged}
        renderTop={cardRoom}
        decision={showdown ? showdownDecision() : commonDecision(client, picks, WORDS)}
        canned={picks.length > 0}
        panel={
          showdown ? (
            <Verdicts {...{ pots, names }} />
          ) : (
            <HandPanel {...{ view, own, ...strength }} onClick={() => setSheet('ranking')} />
          )
        }
      />
      {sheet === 'ranking' && <RankingSheet {...{ own, onClose, ...strength }} />}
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
  linger,
  opensSummary: true,
};
