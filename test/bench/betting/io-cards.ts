import type { HexCard } from '../../../src/cards/hexadec';
import type { BettingState } from '../../../src/games/betting/state';
import { classOf } from '../../../src/games/input-output/bot/evaluator';
import { HAND_CLASSES, HAND_SIZE } from '../../../src/games/input-output/ranking';
import { arranged, coded, dealtGradeOf, gradeOf, GRADES, spoiler, strengthOf } from './io-hands';
import { type Cards, type Change, drawing, firstCards, type Holding, takeAtRandom } from './table';

/** Options 0 to 7 dump that many of the least useful cards. This one draws a card to a straight or flush. */
const TO_ALL_SEVEN = HAND_SIZE + 1;
const DRAWS = Array.from({ length: HAND_SIZE + 1 }, (_, count) => drawing(count));

type BotStrength = (state: BettingState) => number;

class Drawn implements Holding {
  readonly kind: number;
  readonly #strength: number;
  readonly #bot: BotStrength;

  constructor(strength: number, bot: BotStrength) {
    this.kind = gradeOf(strength);
    this.#strength = strength;
    this.#bot = bot;
  }

  versus(state: BettingState) {
    return Math.sign(this.#strength - this.#bot(state));
  }
}

/** Its kind is its class, its leading rank, whether it has a high kicker, and whether it is one card from all seven. */
class Dealt implements Holding {
  readonly kind: number;
  readonly #cards: readonly number[];
  readonly #fresh: readonly number[];
  readonly #spoiler: number;
  readonly #bot: BotStrength;

  constructor(dealt: readonly number[], bot: BotStrength) {
    const { cards, odd } = arranged(dealt.slice(HAND_SIZE));
    this.#cards = cards;
    this.#fresh = dealt;
    this.#spoiler = spoiler(cards);
    this.#bot = bot;
    const made = 16 * classOf(strengthOf(cards)) + (cards[HAND_SIZE - 1] >> 2);
    const kicker = cards[Math.min(odd, HAND_SIZE - 1) - 1] >> 2;
    this.kind = 4 * made + 2 * Number(kicker >= 14) + Number(this.#spoiler >= 0);
  }

  change(option: number): Change | undefined {
    if (option !== TO_ALL_SEVEN)
      return { shown: DRAWS[option], next: new Drawn(strengthOf(this.#cards, this.#fresh, option), this.#bot) };
    if (this.#spoiler < 0) return undefined;
    return { shown: DRAWS[1], next: new Drawn(strengthOf(this.#cards.with(this.#spoiler, this.#fresh[0])), this.#bot) };
  }
}

export const ioCards: Cards = {
  stages: [
    { kinds: HAND_CLASSES.length * 16 * 4, options: TO_ALL_SEVEN + 1 },
    { kinds: GRADES, options: 0 },
  ],
  practice: { tables: 10_000, hands: 40 },
  standing: ({ hand, round }) => (round === 1 ? dealtGradeOf : gradeOf)(strengthOf(coded(hand))) / GRADES,
  table(deal, botSeat) {
    const { bot, other, deck } = firstCards(deal, botSeat, HAND_SIZE);
    const fresh = deck.slice(0, HAND_SIZE);
    const { cards, odd } = arranged(coded(bot));
    const strengths = new Map<readonly HexCard[], number>();
    let rest: number[] | undefined;
    const botStrength: BotStrength = ({ hands }) => {
      if (!strengths.has(hands[botSeat])) strengths.set(hands[botSeat], strengthOf(coded(hands[botSeat])));
      return strengths.get(hands[botSeat])!;
    };
    return {
      deal,
      botSeat,
      luck: GRADES * (dealtGradeOf(strengthOf(cards)) >> 5) + gradeOf(strengthOf(cards, coded(fresh), odd)),
      topOfDeck: ({ phase }) => (phase === 'dump' ? fresh : []),
      dealHolding(random) {
        rest ??= coded([...other, ...deck.slice(HAND_SIZE)]);
        return new Dealt(takeAtRandom(rest, 2 * HAND_SIZE, random), botStrength);
      },
      botKind: (state) => gradeOf(botStrength(state)),
    };
  },
};
