import type { HexCard } from '../../../cards/hexadec';
import type { Move } from '../../../engine/game';
import type { Comparison } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { capitalised } from '../../../engine/words';
import { isProgress } from '../bot/plays';
import { foundationOf } from '../building';
import { pileAt } from '../moves';
import { the } from '../narrate';
import { parseTransfer, type Transfer } from '../notation';
import { isSeen, type State, type View } from '../state';
import { reachableCards, talonOf } from '../talon';
import { decksFor } from './decks';
import { after } from './prospects';
import { Trials } from './trials';

const DECKS = 120;
const NODES = 200_000;
const MOST_WITNESSES = 9;

/** A move other than a draw, with its cards by key. */
interface Stride extends Transfer {
  readonly card: number;
  /** What it leaves, and what it goes on. */
  readonly off?: number;
  readonly onto?: number;
  /** Whether it takes a card off one that it was dealt on. */
  readonly digs: boolean;
}

function strideOf(view: View, move: Move): Stride | undefined {
  const transfer = parseTransfer(move);
  if (!transfer) return undefined;
  const { from, to, count } = transfer;
  const pile = pileAt(view, from);
  const { key: card, card: face } = pile[pile.length - count];
  const off = pile.at(-count - 1)?.key;
  const onto = (to === 'f' ? view.foundations[foundationOf(face as HexCard)] : view.columns[to]).at(-1)?.key;
  return { ...transfer, card, off, onto, digs: from !== 'w' && off !== undefined && isProgress(view, transfer) };
}

/** What `played` takes from a line that wins without it, in four ways, of which the earlier say more and may be missing. */
function accounts({ deck, view }: State, played: Move, line: readonly Stride[]): (string | undefined)[] {
  const seen = [...view.columns, ...view.foundations, talonOf(view)].flat().filter(isSeen);
  const isKnown = (key?: number): key is number => seen.some((placed) => placed.key === key);
  const made = strideOf(view, played);
  const name = (key: number): string => {
    const isDouble = made && key !== made.card && deck[key] === deck[made.card];
    return the(deck[key]).replace('the ', `the ${isDouble ? 'other ' : ''}${isKnown(key) ? '' : 'unseen '}`);
  };
  const place = ({ to, onto }: Stride): string =>
    to === 'f' ? 'on its foundation' : onto === undefined ? 'in an empty column' : `on ${name(onto)}`;
  const reach = (from: View): number[] => reachableCards(from).map(({ key }) => key);
  const [before, left] = [reach(view), reach(after(view, played))];
  const fromWaste = line.find(({ from }) => from === 'w');
  const moved = made && name(made.card);

  function clashOf(stride: Stride): string | undefined {
    const { card, to, onto } = stride;
    if (stride === fromWaste && card !== made?.card && before.includes(card) && !left.includes(card)) {
      const cause = made ? `taking ${moved} regroups the threes and` : 'the draw';
      return `${cause} puts ${name(card)} out of reach, when it is wanted ${place(stride)}`;
    }
    if (!made || card === made.card) return undefined;
    if (card === made.onto) return `${moved} covers ${name(card)}, which is wanted ${place(stride)}`;
    if (made.to === 'f' && to !== 'f' && onto === made.card)
      return `${moved} goes home while it is still wanted as a base for ${name(card)}`;
    if (to === 'f' || made.to === 'f' || onto !== made.onto) return undefined;
    return `${moved} takes ${onto === undefined ? 'an empty column' : `the place on ${name(onto)}`}, which is wanted for ${name(card)}`;
  }

  const own = line.find(({ card }) => card === made?.card);
  // Once the line has made the same move, it has nothing more against it.
  const isSame = made && own && place(own) === place(made);
  const stride = line.slice(0, isSame ? line.indexOf(own) : undefined).find(clashOf);
  const clash = stride && clashOf(stride);
  const goal = stride && line.slice(line.indexOf(stride)).find(({ digs }) => digs);
  const follows = goal && (goal.from === stride.from || (goal.to === stride.to && goal.to !== 'f'));
  return [
    follows
      ? `${clash}, to ${isKnown(goal.off) ? `free ${name(goal.off)}` : 'turn up a card'} in column ${Number(goal.from) + 1}`
      : undefined,
    clash,
    made && own && !isSame ? `${moved} is wanted ${place(own)}, and not ${place(made)}` : undefined,
    `the winning lines start with ${name(line[0].card)} ${place(line[0])}, and keep ${moved ?? 'the draw'} for later`,
  ];
}

/** Looks at decks that are won after the better move and not after the other, and tells what most of their wins share. */
export function explain(view: View, { played, better, seed }: Comparison): string {
  const trials = new Trials(after(view, better), decksFor(view, seededRandom(seed)));
  const { results } = trials.prospectOf(after(view, played), DECKS, NODES);
  const witnesses = [...trials.wins.keys()].filter((index) => results[index] < 1).slice(0, MOST_WITNESSES);
  const told = witnesses.map((index) => {
    let state = { deck: trials.decks.at(index), view };
    const line = [better, ...trials.winningLine(index)].flatMap((move) => {
      const stride = strideOf(state.view, move);
      state = { ...state, view: after(state.view, move, state.deck) };
      return stride ?? [];
    });
    return accounts({ deck: state.deck, view }, played, line);
  });
  const support = (account?: string): number => told.filter((others) => account && others.includes(account)).length;
  const commonest = (told.at(0) ?? []).map(
    (_, way) => told.map((ways) => ways[way]).sort((a, b) => support(b) - support(a))[0],
  );
  const account = commonest.find((one) => 3 * support(one) > told.length) ?? commonest.findLast(Boolean);
  return `${capitalised(account ?? 'no way for the cards to lie was found in which this move loses and the other wins')}.`;
}
