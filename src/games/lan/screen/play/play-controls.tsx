import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { CardPicture } from '../../../../table/card-picture';
import { boxStyle } from '../../../../table/layout';
import { look } from '../../../../table/look';
import { Sheet } from '../../../../ui/sheet';
import { claim } from '../../claim';
import { cardName } from '../../names';
import { leftOf } from '../../seats';
import { isJustLed } from './pace';
import { CardChip } from '../marks';
import type { PlayLayout } from '../geometry';
import { bearingOf, dummyOf } from '../bearings';
import type { PartProps, SheetProps } from '../parts';

const TAKE_OVER = 'Your partner declares. Take over to play both hands, or sit back and watch.';

function actionOf({ client, onOpen }: PartProps): { label: string; run: () => void; primary?: boolean } | undefined {
  const { view, holder, moves, takeOver, handedOver } = client.shown.value;
  if (client.mode !== 'play' || view.phase !== 'play' || !client.people.some((seat) => seat === holder))
    return undefined;
  if (handedOver.some(({ person }) => person === holder))
    return { label: 'Play it myself', run: () => client.takeSeat(view.seat), primary: true };
  const isOwn = takeOver?.person === holder;
  if (takeOver && (isOwn || (view.tricks.length === 0 && moves.length === 0))) {
    const label = isOwn ? 'Take over' : 'Dummy takes over';
    return { label, run: () => client.takeSeat(takeOver.seat), primary: true };
  }
  if (view.seat === dummyOf(view)) return undefined;
  return {
    label: view.seat === view.contract?.declarer ? 'Claim or play out' : 'Play out',
    run: () => onOpen('finish'),
  };
}

/** The last trick in small, and the one way that the player has of changing who plays. */
export function PlayControls({ client, onOpen, layout }: PartProps & { layout: PlayLayout }): JSX.Element {
  const last = client.view.value.tricks.at(-1);
  const action = actionOf({ client, onOpen });
  const { view, takeOver, holder } = client.shown.value;
  const isOffered = isJustLed(view) && takeOver?.person === holder;
  useEffect(() => void (isOffered && client.say(TAKE_OVER)), [isOffered]);
  return (
    <>
      {last && (
        <button
          class="lan-last-trick"
          style={boxStyle(layout.lastTrick)}
          aria-label={`Last trick: ${last.cards.map(cardName).join(', ')}`}
          onClick={() => onOpen('trick')}
        >
          {last.cards.map((card, turn) => {
            const seat = leftOf(last.leader, turn);
            return (
              <CardChip
                card={card}
                class={`${bearingOf(seat, client.home.value)} ${seat === last.winner ? 'won' : ''}`}
              />
            );
          })}
        </button>
      )}
      {action && (
        <button
          key="action"
          class={`button lan-action ${action.primary ? 'primary lan-first' : ''}`}
          style={boxStyle(layout.action)}
          onClick={action.run}
        >
          {action.label}
        </button>
      )}
    </>
  );
}

export function LastTrickSheet({ client, onClose }: SheetProps): JSX.Element {
  // It stays as it was when asked for, though the bots play on.
  const last = useMemo(() => client.view.peek().tricks.at(-1), [client]);
  return (
    <Sheet title="The last trick" onClose={onClose}>
      <ol class="list lan-trick-cards">
        {last?.cards.map((card, turn) => {
          const seat = leftOf(last.leader, turn);
          return (
            <li>
              <span>{client.names[seat].text}</span>
              <CardPicture card={card} name={cardName(card)} bridge={look.value.bridge} />
              <strong>{[turn === 0 && 'led', seat === last.winner && 'won'].filter(Boolean).join(', ')}</strong>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}

/** The two ways to end a hand early: declarer's claim, and a bot in the player's seat. */
export function FinishSheet({ client, onClose }: SheetProps): JSX.Element {
  const view = client.view.value;
  const verdict = useMemo(() => (view.seat === view.contract?.declarer ? claim(view) : undefined), [view]);
  const claimRest = async (): Promise<void> => {
    onClose();
    if (await client.claim()) client.say(`Claimed. ${verdict?.why}`);
  };
  const playOut = (): void => {
    onClose();
    client.handOver();
  };
  return (
    <Sheet title="The rest of the hand" onClose={onClose}>
      {verdict && (
        <>
          <p>{verdict.accepted ? verdict.why : `No claim yet. ${verdict.why}`}</p>
          <button class="button primary" disabled={!verdict.accepted} onClick={claimRest}>
            Claim the rest
          </button>
        </>
      )}
      <p>A bot can play your cards until this hand ends. You can take them back at any time.</p>
      <button class={`button ${verdict?.accepted ? '' : 'primary'}`} disabled={view.phase !== 'play'} onClick={playOut}>
        Play it out for me
      </button>
    </Sheet>
  );
}
