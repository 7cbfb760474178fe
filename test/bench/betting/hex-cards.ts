import { type HexCard, valueOf } from '../../../src/cards/hexadec';
import { seededRandom } from '../../../src/engine/random';
import type { BettingState } from '../../../src/games/betting/state';
import { contest } from '../../../src/games/hexadecimal/contest';
import { freeStream, type Save, type SaveRule, savesFrom, worthOf } from '../../../src/games/hexadecimal/saves';
import {
  cardsSaved,
  EARLY_SAVES,
  FIRST_CARDS,
  LATER_CARDS,
  type State,
  STREAM_CARDS,
  type View,
} from '../../../src/games/hexadecimal/state';
import { worthOfAll } from '../../../src/games/hexadecimal/surge';
import { diskOf, forecaster, plainDisk, ranker } from './hex-odds';
import { type Cards, drawing, firstCards, type Holding, type Table, takeAtRandom } from './table';

const [DEALT_GRADES, DRAWN_GRADES, LAST_GRADES] = [5, 20, 48];
const SHOWS = ['saves nothing', 'saves little', 'saves much'];
/** The least worth of a show that counts as much. */
const MUCH = 20;
const RIVALS = 400;

const grade = (share: number, grades: number) => Math.min(grades - 1, Math.floor(share * grades));
const without = (cards: readonly HexCard[], gone: readonly HexCard[]) => cards.filter((card) => !gone.includes(card));
export const showOf = (saves: readonly Save[]) => SHOWS[saves.length === 0 ? 0 : worthOfAll(saves) < MUCH ? 1 : 2];

/** Each time, the save of most worth that is still allowed. */
function biggestShow(hand: readonly HexCard[], stream: readonly HexCard[], rule: SaveRule, made: Save[] = []): Save[] {
  const gone = cardsSaved(made);
  const [save] = savesFrom(without(hand, gone), freeStream(stream, made, rule), rule)
    .filter(({ cards }) => gone.length + cards.length <= EARLY_SAVES)
    .sort((a, b) => worthOf(b) - worthOf(a));
  return save ? biggestShow(hand, stream, rule, [...made, save]) : made;
}

function hexTable(rule: SaveRule, deal: number, botSeat: number): Table {
  const { bot, other, deck } = firstCards(deal, botSeat, FIRST_CARDS);
  const stream = deck.splice(0, 2 * STREAM_CARDS);
  const first = stream.slice(0, STREAM_CARDS);
  const [botLater, botFresh] = [deck.splice(0, LATER_CARDS), deck.splice(0, FIRST_CARDS)];
  const rest = [...other, ...deck];
  // Odds are sampled apart from the deal's own shuffle, and so tell nothing of hidden cards.
  const sampler = (purpose: number) => seededRandom(deal, -purpose);
  let forecast: ReturnType<typeof forecaster> | undefined;
  let rank: ReturnType<typeof ranker> | undefined;
  const lastKind = (disk: number) => grade((rank ??= ranker(rule, stream, RIVALS, sampler(1)))(disk), LAST_GRADES);
  const botDisk = (state: State) => diskOf(rule, state.hands[botSeat], state.saved[botSeat], stream);

  function last(ram: readonly HexCard[], saves: readonly Save[], server: readonly HexCard[]): Holding {
    const disk = diskOf(rule, ram, saves, stream);
    return {
      kind: lastKind(disk),
      versus(state: State) {
        const lead = Math.sign(disk - botDisk(state));
        if (lead !== 0) return lead;
        const [hands, saved] = [state.hands.with(1 - botSeat, ram), state.saved.with(1 - botSeat, saves)];
        const { survivors } = contest({ hands, saved, stream, deck: server, saveRule: rule }, [0, 1]).at(-1)!;
        return Number(survivors.includes(1 - botSeat)) - Number(survivors.includes(botSeat));
      },
    };
  }

  function drawn(hand: readonly HexCard[], later: readonly HexCard[], server: readonly HexCard[]): Holding {
    const show = biggestShow(hand, first, rule);
    return {
      kind: SHOWS.length * grade(forecast!(hand), DRAWN_GRADES) + SHOWS.indexOf(showOf(show)),
      change(option) {
        const saves = option === 0 ? [] : show;
        const ram = [...without(hand, cardsSaved(saves)), ...later];
        return { shown: { label: showOf(saves), saves }, next: last(ram, saves, server) };
      },
    };
  }

  return {
    deal,
    botSeat,
    luck: ranker(
      rule,
      stream,
      16,
      sampler(2),
    )(plainDisk(rule, [...bot, ...botLater, ...botFresh].map(valueOf), stream.map(valueOf))),
    topOfDeck({ phase }: BettingState) {
      if (phase !== 'save') return phase === 'dump' ? botFresh : [];
      return [...botLater.flatMap((card) => [card, card]), ...stream.slice(STREAM_CARDS)];
    },
    dealHolding(random) {
      const odds = (forecast ??= forecaster(rule, first, sampler(3)));
      const server = takeAtRandom(rest, rest.length, random);
      const [hand, later, fresh] = [FIRST_CARDS, LATER_CARDS, FIRST_CARDS].map((count) => server.splice(0, count));
      const worstFirst = hand
        .map((card) => ({ card, odds: odds(without(hand, [card])) }))
        .sort((a, b) => b.odds - a.odds)
        .map(({ card }) => card);
      const byCount = Array.from({ length: FIRST_CARDS + 1 }, (_, count) => odds(worstFirst.slice(count)));
      const best = Math.max(...byCount);
      return {
        kind: DEALT_GRADES * byCount.indexOf(best) + grade(best, DEALT_GRADES),
        change: (count) => ({
          shown: drawing(count),
          next: drawn([...worstFirst.slice(count), ...fresh.slice(0, count)], later, server),
        }),
      };
    },
    botKind: (state: State) => lastKind(botDisk(state)),
  };
}

/**
 * A dealt hand is known by its best number of cards to draw and its odds then, and a drawn one by its odds and what it
 * could show. It saves nothing, or as much as it can.
 */
export const hexCards = (rule: SaveRule): Cards => ({
  stages: [
    { kinds: (FIRST_CARDS + 1) * DEALT_GRADES, options: FIRST_CARDS + 1 },
    { kinds: DRAWN_GRADES * SHOWS.length, options: 2 },
    { kinds: LAST_GRADES, options: 0 },
  ],
  practice: { tables: 250, hands: 12 },
  standing: ({ round, hand, saved, seat, stream }: View, random) =>
    round === 1
      ? forecaster(rule, stream, random)(hand)
      : ranker(rule, stream, RIVALS, random)(diskOf(rule, hand, saved[seat], stream)),
  table: (deal, botSeat) => hexTable(rule, deal, botSeat),
});
