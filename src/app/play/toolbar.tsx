import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isPatience } from '../../engine/spec';
import type { Coach } from '../../match/coach';
import type { Dealer } from '../../match/dealer';
import type { Match } from '../../match/match';
import { Icon, type IconName } from '../../ui/icon';

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly enabled?: boolean;
  readonly primary?: boolean;
  readonly onClick: () => void;
}

/** It stays focusable while it does nothing, so that a keyboard player keeps their place. */
export const Tool = ({ icon, label, enabled = true, primary, onClick }: ToolProps): JSX.Element => (
  <button class={`tool ${primary ? 'primary' : ''}`} aria-disabled={!enabled} onClick={() => enabled && onClick()}>
    <Icon name={icon} />
    <span>{label}</span>
  </button>
);

interface Props {
  readonly match: Match;
  readonly coach: Coach;
  readonly dealer: Dealer<unknown>;
  readonly onOpen: (sheet: 'menu' | 'coach') => void;
}

/** Whatever moves the game on just now. */
function Onward({ match, coach, dealer, onOpen }: Props): JSX.Element {
  const view = match.view.value;
  const finish = useMemo(() => match.rules.finish?.(view), [view]);
  if (match.over.value) return <Tool icon="trophy" label="Result" onClick={() => (match.summaryOpen.value = true)} />;
  if (!isPatience(match.spec)) {
    const waiting = match.turn.value.of === 'bot' && !match.canRedo.value;
    return <Tool icon="skip" label="Skip" enabled={waiting} onClick={() => dealer.skip()} />;
  }
  if (coach.activity.value === 'showing') return <Tool icon="stop" label="Stop" primary onClick={() => coach.stop()} />;
  if (finish) return <Tool icon="skip" label="Finish" primary onClick={() => match.play(...finish)} />;
  return <Tool icon="coach" label="Coach" onClick={() => onOpen('coach')} />;
}

export function Toolbar(props: Props): JSX.Element {
  const { match, coach, onOpen } = props;
  const mayHint = match.turn.value.of === 'person' && match.moves.value.length > 0;
  return (
    <div class={`toolbar ${coach.activity.value === 'thinking' ? 'busy' : ''}`}>
      <Tool icon="menu" label="Menu" onClick={() => onOpen('menu')} />
      <Onward {...props} />
      <Tool icon="hint" label="Hint" enabled={mayHint} onClick={() => coach.hint()} />
      <Tool icon="undo" label="Undo" enabled={match.canUndo.value} onClick={() => match.undo()} />
      <Tool icon="redo" label="Redo" enabled={match.canRedo.value} onClick={() => match.redo()} />
    </div>
  );
}
