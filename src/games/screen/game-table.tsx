import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Client } from '../../client/client';
import type { Layout } from '../../table/layout';
import { gripOf, type Offer } from '../../table/offers';
import { Table, type TableProps } from '../../table/table';
import { describeCard } from './deck-terms';

type Passed = 'arrange' | 'offers' | 'explain' | 'renderPlace' | 'underlay' | 'overlay' | 'onHold';

interface Props<View, Laid extends Layout> extends Pick<TableProps<View, Laid>, Passed> {
  readonly client: Client<View>;
  /** Why a card or place cannot be played, or cannot go to `target`. */
  readonly whyNot: (id: string, target?: string) => string | undefined;
  /** What to point out, where the hinted move is made in steps and no offer has it. */
  readonly hinted?: Offer;
  /** Whether a position is not worth showing on the way to another. */
  readonly isPassedOver?: (view: View) => boolean;
}

/** A tap on a place that makes no move, such as one that opens a seat's details, works in a replay too. */
const onlyShows = ({ grip, target, move }: Offer): boolean => grip === target && move === undefined;

/**
 * The table, wired to a client: an offer's `move` is played (several, if they are joined by spaces), a swipe undoes or
 * redoes, and a hint is pointed out. Keep `arrange` the same function from one render to the next.
 */
export function GameTable<View, Laid extends Layout>(props: Props<View, Laid>): JSX.Element {
  const { client, whyNot, explain, isPassedOver } = props;
  const shown = client.shown.value;
  const { view, change } = shown;
  const trail = useMemo(
    () => shown.trail.map((moment) => moment.view).filter((passed) => !isPassedOver?.(passed)),
    [shown],
  );
  const offers = client.mode === 'watch' ? props.offers.filter(onlyShows) : props.offers;
  const remark = client.remark.value;
  const offerOf = (wanted: string): Offer | undefined => offers.find(({ move }) => move === wanted);
  // Of several moves that no one offer makes, the first is pointed out.
  const offer =
    remark?.move === undefined
      ? undefined
      : (props.hinted ?? offerOf(remark.move) ?? offerOf(remark.move.split(' ')[0]));
  const sentMove = client.sending.move.value;
  const sent = sentMove === undefined ? undefined : offerOf(sentMove);

  const onOffer = ({ run, move }: Offer): void => {
    if (run) run();
    else if (move !== undefined) void client.play(...move.split(' '));
  };
  const onRefused = (id: string, target?: string): void => {
    const reason = client.mode === 'watch' ? undefined : whyNot(id, target);
    if (reason !== undefined) client.say(reason, 'refusal');
  };
  return (
    <Table
      {...{ ...props, view, trail, offers, onOffer, onRefused }}
      {...(sent?.deliberate && client.sending.isFresh.value ? { stillLifted: gripOf(sent) } : { sent })}
      dealing={client.cursor.peek() === 0}
      unasked={!change.isAnswer}
      pointedOut={offer && { offer, warning: remark?.tone === 'warning' }}
      explain={(card) => [describeCard(card), explain?.(card)].filter(Boolean).join(' ')}
      onSwipe={(direction) => (direction === 'left' ? client.undo() : client.redo())}
    />
  );
}
