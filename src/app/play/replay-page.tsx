import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Sitting } from '../../client/join';
import { Icon } from '../../ui/icon';
import { useKept } from '../../ui/use-kept';
import { startGame } from '../opening';
import { Frame } from './frame';
import { Header } from './header';
import { restart } from './menu';
import { ShareSheet } from './share-sheet';
import type { PlayProps } from './sitting';
import { Tool } from './toolbar';
import './replay.css';

/** Starts a new, assisted game from the position on show. */
async function playFromHere({ client, ask }: Sitting): Promise<void> {
  const { game, deal, options, seats, moves, automatic, given, standIns, cursor } = await ask('copy');
  const { order } = client.status.peek().notes;
  return startGame({
    ...{ game, deal, options, seats, automatic, assisted: true, screen: order ? { order } : {} },
    moves: moves.slice(0, cursor),
    // The best, par or a challenger has sat in the player's seat until here.
    given: client.here.length === 0 ? [...moves.keys()] : given,
    standIns: standIns.filter(({ by, from }) => by !== 'bot' && from <= cursor),
  });
}

function Scrubber(sitting: Sitting): JSX.Element {
  const { client, ask } = sitting;
  const [running, setRunning] = useKept('running', false);
  const { cursor, length: last } = client.shown.value;
  const isDue = running && client.playback.isRested.value;
  const seek = (to: number): void => void ask('seek', to);
  useEffect(() => {
    if (cursor === last) setRunning(false);
    else if (isDue) seek(cursor + 1);
  }, [isDue, cursor]);
  const toggle = (): void => {
    if (cursor === last) seek(0);
    setRunning(!running);
  };
  return (
    <div class="replay-bar">
      <input
        type="range"
        aria-label="Move"
        max={last}
        value={cursor}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <div class="toolbar">
        <Tool icon="restart" label="Play afresh" onClick={() => restart(sitting)} />
        <Tool icon="back" label="Previous" repeats enabled={cursor > 0} onClick={() => seek(cursor - 1)} />
        <Tool
          icon={running ? 'pause' : 'play'}
          label={running ? 'Pause' : 'Watch'}
          enabled={last > 0}
          onClick={toggle}
        />
        <Tool icon="forward" label="Next" repeats enabled={cursor < last} onClick={() => seek(cursor + 1)} />
        <Tool
          icon="cards"
          label="Play from here"
          primary
          enabled={!client.over.value}
          onClick={() => playFromHere(sitting)}
        />
      </div>
    </div>
  );
}

export function ReplayPage({ client, ask, screen, deal }: PlayProps): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const header = (
    <Header {...{ client, deal }}>
      <button class="icon-button" aria-label="Share" onClick={() => setSharing(true)}>
        <Icon name="share" />
      </button>
    </Header>
  );
  return (
    <>
      <Frame {...{ client, screen, header }} footer={<Scrubber {...{ client, ask }} />} />
      {sharing && <ShareSheet {...{ client, ask }} onClose={() => setSharing(false)} />}
    </>
  );
}
