import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Client } from '../../client/client';
import { Help } from '../../client/help';
import { makeCurrent } from '../../storage/games';
import { noteOnScreen } from '../../storage/last-screen';
import { askToPersist } from '../../storage/persistence';
import { settings } from '../../storage/settings';
import { afterPaint } from '../../ui/after-paint';
import { rename } from '../../ui/navigation';
import { Confirm } from '../../ui/sheet';
import { CoachSheet, Light } from './coach-sheet';
import { Ending } from './ending';
import { Frame } from './frame';
import { Header } from './header';
import { Recap } from './log';
import { Menu, type PlaySheet } from './menu';
import { SetupSheet } from './setup-sheet';
import { ShareSheet } from './share-sheet';
import type { PlayProps } from './sitting';
import { Toolbar } from './toolbar';
import './sheets.css';

const isLightOn = computed(() => settings.value.light);

function startShortcuts(client: Client, help: Help): () => void {
  const onKeyDown = ({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (altKey || document.querySelector('dialog')) return;
    if (key.toLowerCase() === 'z') client[shiftKey ? 'redo' : 'undo']();
    else if (key === 'h' && !ctrlKey && !metaKey) void help.hint();
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}

/** Makes this the game that its link, and the next launch, come back to. */
export function startBeingCurrent({ spec, status }: Client): () => void {
  void noteOnScreen(spec.id);
  makeCurrent(spec.id, status.peek().id).catch(() => undefined);
  askToPersist().catch(() => undefined);
  const id = computed(() => status.value.id);
  return effect(() => rename(`#/${spec.id}`, id.value));
}

export function PlayPage(props: PlayProps): JSX.Element {
  const { client, screen, deal } = props;
  const [help] = useState(() => new Help(props));
  const [sheet, setSheet] = useState<PlaySheet | undefined>(undefined);
  const onClose = (): void => setSheet(undefined);
  const { recap } = client.playback;

  useLayoutEffect(() => {
    const stops = [help.start(isLightOn, afterPaint), startShortcuts(client, help), startBeingCurrent(client)];
    return () => stops.forEach((stop) => stop());
  }, []);

  return (
    <>
      <Frame
        {...{ client, screen }}
        header={
          <Header {...{ client, deal }}>
            <Light help={help} />
          </Header>
        }
        footer={<Toolbar {...{ client, help }} onOpen={setSheet} />}
      >
        <Ending {...props} help={help} onGiveUp={() => setSheet('give-up')} />
        {recap.value && <Recap events={recap.value} onClose={() => (recap.value = undefined)} />}
      </Frame>
      {sheet === 'menu' && <Menu {...props} onOpen={setSheet} />}
      {sheet === 'coach' && <CoachSheet {...{ client, help, onClose }} />}
      {sheet === 'setup' && <SetupSheet spec={client.spec} onClose={onClose} />}
      {sheet === 'share' && <ShareSheet {...props} onClose={onClose} />}
      {sheet === 'play-out' && (
        <Confirm title="Let the bots finish?" action="Finish" onConfirm={() => client.playOut()} onClose={onClose}>
          You are out, so the match is lost. The bots will play the rest at once, and you will see the final standings.
        </Confirm>
      )}
      {sheet === 'give-up' && (
        <Confirm title="Give up this game?" action="Give up" onConfirm={() => client.giveUp()} onClose={onClose}>
          It will count as lost. You can still replay it from the history.
        </Confirm>
      )}
    </>
  );
}
