import type { JSX } from 'preact';
import type { Help } from '../../client/help';
import type { Client } from '../../client/client';
import { Item } from '../../ui/controls';
import { Sheet } from '../../ui/sheet';
import { LightSwitch } from '../setting-choices';

const VERDICTS = {
  solved: 'Can be won',
  impossible: 'Cannot be won',
  unknown: 'Not known',
  thinking: 'Checking…',
  pondering: 'Still looking…',
} as const;

export const REWIND = 'Back to where I could still win';

export function Light({ help }: { help: Help }): JSX.Element | null {
  const verdict = help.verdict.value;
  if (!verdict) return null;
  return (
    <p class={`light ${verdict}`} role="status" aria-busy={verdict === 'thinking'}>
      {VERDICTS[verdict]}
    </p>
  );
}

export function CoachSheet({
  client,
  help,
  onClose,
}: {
  client: Client;
  help: Help;
  onClose: () => void;
}): JSX.Element {
  const closing = (action: () => Promise<void>) => (): void => {
    onClose();
    void action();
  };
  return (
    <Sheet title="Coach" onClose={onClose}>
      <div>
        <LightSwitch />
        <Item icon="undo" onClick={closing(() => help.rewind())}>
          {REWIND}
        </Item>
        {client.spec.hidesCards && (
          <Item icon="eye" detail="The ordinary hint never does" onClick={closing(() => help.peek())}>
            Hint that looks at the hidden cards
          </Item>
        )}
        <Item icon="play" detail="Plays a win out; stop it at any point" onClick={closing(() => help.demonstrate())}>
          Show me
        </Item>
      </div>
      <p class="soft small">A game in which you use the coach or a hint is recorded as assisted.</p>
    </Sheet>
  );
}
