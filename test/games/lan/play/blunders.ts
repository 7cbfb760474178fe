// Kinds of card that are nearly always wrong, told from the view alone and without the bots' own reasoning.
import { SUITS, suitOf } from '../../../../src/cards/hexadec';
import { seededRandom } from '../../../../src/engine/random';
import { tricksNeeded, tricksToBeat } from '../../../../src/games/lan/auction';
import { layouts } from '../../../../src/games/lan/bot/play/imagine';
import { knowledgeOf } from '../../../../src/games/lan/bot/play/knowledge';
import { cardsOfSuit, strengthOf } from '../../../../src/games/lan/cards';
import { rules } from '../../../../src/games/lan/rules';
import { startSolver } from '../../../../src/games/lan/solver/solver';
import type { LanState, LanView } from '../../../../src/games/lan/state';
import { beats, playableCards, winnerOf, winningCard } from '../../../../src/games/lan/tricks';
import { unseenCards } from '../../../../src/games/lan/unseen';
import { viewToAct } from './support';

/** All that each seat may hold. */
function possibleHands(view: LanView) {
  const unseen = unseenCards(view);
  return [0, 1, 2, 3].map((seat) => {
    if (seat === view.seat) return view.hand;
    if (view.dummy && seat === (view.contract!.declarer + 2) % 4) return view.dummy;
    const voids = [...view.tricks, view.trick!].flatMap(({ leader, cards }) => {
      const card = cards[(seat - leader + 4) % 4];
      return card && suitOf(card) !== suitOf(cards[0]) ? [suitOf(cards[0])] : [];
    });
    return unseen.filter((card) => !voids.includes(suitOf(card)));
  });
}

/** The kinds that a card falls under. An entry or an unblocking play can make some of them right. */
function suspicions(view: LanView, card: string) {
  const { strain, declarer } = view.contract!;
  const played = view.trick!.cards;
  const legal = rules.moves(view);
  const possible = possibleHands(view);
  const [own, next, , previous] = [0, 1, 2, 3].map((places) => possible[(view.due! + places) % 4]);
  const declaring = view.due! % 2 === declarer % 2;
  const needed = (declaring ? tricksNeeded : tricksToBeat)(view.contract!) - view.tricksWon[view.due! % 2];
  const isTrump = (held: string) => suitOf(held) === strain;
  const has = (hand: readonly string[], like: string) => hand.some((held) => suitOf(held) === suitOf(like));
  const ruffs = (hand: readonly string[], like: string) => !has(hand, like) && hand.some(isTrump);
  const enemy = [...new Set([...next, ...previous])];
  const over = (held: string, rivals = enemy) =>
    rivals.filter((rival) => suitOf(rival) === suitOf(held) && strengthOf(rival) > strengthOf(held)).length;
  const isWinner = (held: string) => over(held) === 0;
  const lesser = legal.filter((held) => suitOf(held) === suitOf(card) && over(held) > over(card));

  function onLead() {
    const cashable = legal.filter((held) => isWinner(held) && (isTrump(held) || !enemy.some(isTrump)));
    const bothRuff = (held: string) => ruffs(next, held) && ruffs(previous, held);
    const trumpsOut = enemy.filter(isTrump).length;
    return {
      'does not cash the setting trick':
        !declaring && needed > 0 && cashable.length >= needed && !cashable.includes(card),
      'gives a ruff and discard': !declaring && bothRuff(card) && !legal.every(bothRuff),
      'has a winner ruffed by a trump that it could draw':
        isWinner(card) &&
        (ruffs(next, card) || ruffs(previous, card)) &&
        legal.filter((held) => isTrump(held) && isWinner(held)).length >= trumpsOut,
    };
  }

  function inTrick() {
    const winning = winningCard(played, strain);
    const ours = winnerOf(view.trick!, strain) === (view.due! + 2) % 4;
    const last = played.length === 3;
    const takes = (held: string) => beats(held, winning, strain);
    const nextIsOpen = [view.seat, (declarer + 2) % 4].includes((view.due! + 1) % 4);
    const replies = nextIsOpen ? playableCards(next, view.trick!) : next;
    const holds = (held: string) => last || !replies.some((rival) => beats(rival, held, strain));
    const follows = has(own, played[0]);
    const free = !legal.every(takes);
    const sides = follows ? [] : legal.filter((held) => !isTrump(held));
    const isIdle = (held: string) => strain !== 'n' && !has(enemy, held) && enemy.some(isTrump);
    const guards = (held: string) => {
      const [top, ...rest] = cardsOfSuit(own, suitOf(held));
      return rest.length > 0 && over(top) === rest.length && rest.length <= 2;
    };
    const sure = (held: string) => (takes(held) ? holds(held) : ours && holds(winning));
    return {
      'ruffs partner’s winner':
        ours &&
        free &&
        !follows &&
        takes(card) &&
        (last || (isWinner(winning) && over(card, next) > 0) || holds(winning)),
      'overtakes partner’s winner': ours && free && follows && takes(card) && holds(winning),
      underruffs: isTrump(card) && !takes(card) && sides.length > 0,
      'wins dearer than it need': last && !ours && takes(card) && lesser.some(takes),
      'throws an honour under a higher card': !takes(card) && strengthOf(card) > 10 && lesser.length > 0,
      'lets the deciding trick go':
        needed === 1 && !sure(card) && legal.some(sure) && !(declaring && played.length === 1),
      'does not ruff in last seat': last && !ours && !follows && !takes(card) && legal.some(takes),
      'discards a winner': sides.includes(card) && isWinner(card) && !isIdle(card) && !sides.every(isWinner),
      'throws a guard, with a card to spare':
        sides.includes(card) &&
        guards(card) &&
        SUITS.some((suit) => {
          const holding = cardsOfSuit(sides, suit);
          return holding.length > 0 && over(holding[0]) > holding.length;
        }),
    };
  }

  return Object.entries(played.length === 0 ? onLead() : inTrick()).flatMap(([kind, applies]) =>
    applies ? [kind] : [],
  );
}

/** A card that takes no fewer tricks than this one on any of some imagined layouts, and more on half of them. */
function plainlyBetter(view: LanView, card: string) {
  const [contract, trick, left] = [view.contract!, view.trick!, view.handSizes[view.due!]];
  const imagined = layouts(knowledgeOf(view, contract, trick), seededRandom(7));
  const solver = startSolver(contract.strain, left);
  const cards = rules.moves(view);
  const gains = Array.from({ length: 24 }, () => {
    const position = solver.open({ hands: imagined.next().value, trick });
    const tricks = position.tricks(left >> 1, card);
    return cards.map((other) => position.tricks(tricks, other) - tricks);
  });
  return cards.find(
    (_, index) =>
      gains.every((row) => row[index] >= 0) && gains.filter((row) => row[index] > 0).length >= gains.length / 2,
  );
}

/** The suspect cards of a hand, among those with few enough tricks left to solve, and each one's better card. */
export const suspectCards = (states: readonly LanState[]) =>
  states.slice(0, -1).flatMap((state, index) => {
    if (state.phase !== 'play' || state.tricks.length < 7) return [];
    const view = viewToAct(state);
    const { trick, tricks } = states[index + 1];
    const card = (trick?.cards.length ? trick : tricks.at(-1)!).cards.at(-1)!;
    const kinds = rules.moves(view).length > 1 ? suspicions(view, card) : [];
    return kinds.length > 0
      ? [{ deal: state.deal, trick: state.tricks.length + 1, card, kinds, better: plainlyBetter(view, card) }]
      : [];
  });
