// A guest's half of joining: the host's invitation is read, and a reply shown.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { type Code, makeCode, readCode } from '../../together/code';
import { Page } from '../page';
import { Camera } from './camera';
import { CodeButtons, CodeEntry, CodePicture, Viewfinder } from './codes';
import { NewsLine } from './invite';
import type { News } from './inviter';
import { Limits, NameField } from './lobby';
import { Peer } from './peer';
import { visit } from './session';
import { brokenDown, CODE_FAULTS, NO_CAMERAS, whyNotConnected } from './troubles';

/** A guest cannot tell when the host has read the reply, so this is counted from its showing. */
const DOUBT_MS = 14_000;

interface Exchange {
  readonly invitation: Code;
  readonly reply: Code;
}

function Reply({ invitation, reply, onAgain }: Exchange & { onAgain: () => void }): JSX.Element {
  const [isInDoubt, setInDoubt] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setInDoubt(true), DOUBT_MS);
    return () => clearTimeout(timer);
  }, []);
  const code = makeCode(reply);
  const isBlind = !invitation.hasCamera && !reply.hasCamera;
  const doubt = `Not connected yet. If the host has read this code: ${whyNotConnected(invitation, reply)}`;
  return (
    <section class="panel stack joining">
      <h2 class="step" data-step="2">
        Show this to the host <small>They scan it, and you are in</small>
      </h2>
      <CodePicture code={code} label="Your reply, as a QR code" />
      <div class="row">
        <CodeButtons code={code} button="button" />
        <button class="button" onClick={onAgain}>
          Scan again
        </button>
      </div>
      <NewsLine
        news={{ text: isInDoubt ? doubt : isBlind ? NO_CAMERAS : 'Waiting for the host…', isTrouble: isBlind }}
      />
    </section>
  );
}

interface Props {
  /** An invitation that came as a link. */
  readonly given?: string;
  /** Why the guest is here again. It stands above the scanner. */
  readonly cause?: ComponentChildren;
  readonly onJoined: () => void;
}

export function Joining({ given, cause, onJoined }: Props): JSX.Element {
  const [camera, setCamera] = useState(() => new Camera());
  const [first] = useState(() => (given === undefined ? undefined : readCode(given, 'invitation')));
  const [invitation, setInvitation] = useState(first?.ok ? first.code : undefined);
  const [reply, setReply] = useState<Code | undefined>(undefined);
  const [trouble, setTrouble] = useState(first?.ok === false ? CODE_FAULTS[first.fault] : undefined);
  // One camera is enough, so whoever follows a link is not asked for theirs without need.
  const isScanning = !(first?.ok && first.code === invitation && invitation.hasCamera);

  const again = (why?: string): void => {
    setInvitation(undefined);
    setReply(undefined);
    setTrouble(why);
    if (reply) setCamera(new Camera());
  };
  useLayoutEffect(() => {
    if (!invitation) return undefined;
    let peer: Peer | undefined;
    let isWanted = true;
    const answer = async (): Promise<void> => {
      const hasCamera = isScanning && (await camera.isOpen());
      if (!isWanted) return;
      peer = new Peer();
      const description = await peer.reply(invitation);
      if (!isWanted) return;
      setReply({ ...description, kind: 'reply', number: invitation.number, hasCamera });
      const link = await peer.opened;
      peer = undefined;
      visit(link);
      onJoined();
    };
    answer().catch((error: unknown) => isWanted && again(brokenDown(error)));
    return () => {
      isWanted = false;
      peer?.close();
    };
  }, [invitation]);

  const onText = (text: string): void => {
    const read = readCode(text, 'invitation');
    if (read.ok) setInvitation(read.code);
    setTrouble(read.ok ? undefined : CODE_FAULTS[read.fault]);
  };
  const news: News = trouble ? { text: trouble, isTrouble: true } : { text: invitation ? 'Making your reply…' : '' };
  return (
    <Page title="Join a table">
      {!invitation && cause}
      {invitation && reply ? (
        <Reply {...{ invitation, reply }} onAgain={() => again()} />
      ) : (
        <section class="panel stack joining">
          <h2 class="step" data-step="1">
            Scan the host’s code <small>Be on their Wi-Fi or hotspot</small>
          </h2>
          {isScanning ? <Viewfinder {...{ camera, onText }} /> : <CodePicture label="Your reply is on its way" />}
          <CodeEntry label="Or paste the invitation" onText={onText} />
          <NewsLine news={news} />
        </section>
      )}
      <div class="panel">
        <NameField />
      </div>
      <Limits />
    </Page>
  );
}
