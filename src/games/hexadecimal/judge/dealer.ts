import { valueOf } from '../../../cards/hexadec';
import type { Seat } from '../../../engine/game';
import { type Random, shuffled } from '../../../engine/random';
import type { Chair, Holding } from '../../betting/bot/spot';
import { HIDE, SHOW } from '../../betting/bot/strategy';
import { shuffleFront } from '../../betting/bot/unseen';
import { dumpedBy } from '../../betting/judge/critic';
import type { Cards, Dealer } from '../../betting/judge/dealer';
import type { Table } from '../../betting/judge/table';
import { choiceOf } from '../../betting/judge/trials';
import { surgeSingly, WORTH, FULL } from '../bot/evaluator';
import { holdingToDump, strengthShown, TELLING_WORTH } from '../bot/holding';
import { keepingOf } from '../bot/keeping';
import { scorer, unseenValues } from '../bot/model';
import { strategy } from '../bot/strong';
import { type Save, saveMove, worthOf } from '../saves';
import {
  cardsSaved,
  EARLY_SAVES,
  type Event,
  FIRST_CARDS,
  LATER_CARDS,
  legalSaves,
  ownSaves,
  STREAM_CARDS,
  type View,
} from '../state';
import { yardstickOf } from './yardstick';

const COSTS = { single: [3, 4], combine: [20, 40] } as const;
/** Of the cards turned, the first end the stream, the next are the seat's own draws, and then each seat has two. */
const LATER_START = STREAM_CARDS + FIRST_CARDS;
/** The deals tried for one in which a rival would have kept the cards that it saved. */
const MOST_TRIES = 20;

const valuesSaved = (saves: readonly Save[]): number[] => cardsSaved(saves).map(valueOf);
const shownBy = (saves: readonly Save[]): number => strengthShown(saves.map(worthOf));
/** A value that is not there takes the last card's place. */
const without = (ram: readonly number[], values: readonly number[]): readonly number[] =>
  values.reduce((rest, value) => rest.toSpliced(rest.indexOf(value), 1), ram);

export function dealerOf(view: View, random: Random): Dealer<Event> {
  const { saveRule, dumpLimit, players, saved } = view;
  const isComplete = view.round === 2;
  const stream = view.stream.slice(0, STREAM_CARDS).map(valueOf);
  const unseen = unseenValues(view);
  const turned = [...unseen];
  const yardstick = yardstickOf(view, turned);
  let late = yardstick.late();

  /** What a seat has shown after each further save that the strong bot might make from these cards. */
  function showsOf(ram: readonly number[], made: readonly Save[]): number[] {
    const worths = ram.map((value) => Math.floor((surgeSingly([value], stream) % FULL) / WORTH));
    const telling = worths.filter((worth) => worth >= TELLING_WORTH).sort((a, b) => b - a);
    return telling
      .slice(0, EARLY_SAVES - cardsSaved(made).length)
      .map((_, last) => strengthShown([...made.map(worthOf), ...telling.slice(0, last + 1)]));
  }

  /** Gives the cards of a seat that has made these saves. `ramOf` is what it holds after a dump, saved cards included. */
  function holder(
    seat: Seat,
    saves: readonly Save[],
  ): (ramOf: (drew: number) => readonly number[], later: readonly number[], toDump?: Holding) => Cards {
    const [scoreOf, gone] = [scorer(view, saves, turned), valuesSaved(saves)];
    const from = LATER_START + LATER_CARDS * seat;
    return (ramOf, later, toDump) => {
      const early: Holding[] = [];
      const shows: number[][] = [];
      const scores: { deal: unknown; score: number }[] = [];
      function score({ drew }: Chair): number {
        if (scores[drew]?.deal !== late) {
          const ram = without(ramOf(drew), gone).concat(isComplete ? later : turned.slice(from, from + LATER_CARDS));
          scores[drew] = { deal: late, score: scoreOf(ram) };
        }
        return scores[drew].score;
      }
      // A rival's saves are evidence, and so are set beside those that it would have been expected to make.
      const nextShow = ({ drew, shown }: Chair): number | undefined =>
        (shows[drew] ??=
          seat === view.seat ? showsOf(without(ramOf(drew), gone), saves) : showsOf(ramOf(drew), [])).find(
          (next) => next > shown,
        );
      function holdingAt({ stage, chairs, actor }: Table): Holding {
        const chair = chairs[actor];
        if (stage === 'dump' && toDump) return toDump;
        return stage === 'second' ? late(score(chair)) : (early[chair.drew] ??= yardstick.early(ramOf(chair.drew)));
      }
      return {
        score,
        nextShow,
        shareAt: (table) => holdingAt(table).strength,
        mixAt: (table) =>
          table.stage === 'save' && !nextShow(table.chairs[table.actor])
            ? [1]
            : strategy(table, holdingAt(table), dumpLimit),
      };
    };
  }

  const holders = saved.map((saves, seat) => holder(seat, saves));
  const faceUp = saved.map(valuesSaved);

  function imagine(seat: Seat, tries = 1): Cards {
    const [known, drew] = [faceUp[seat], players[seat].drew ?? dumpLimit];
    const hidden = FIRST_CARDS + drew - known.length;
    shuffleFront(unseen, hidden + LATER_CARDS, random);
    const cards = known.length > 0 ? shuffled(unseen.slice(0, hidden).concat(known), random) : unseen.slice(0, hidden);
    const keeping = keepingOf(cards.slice(0, FIRST_CARDS), stream, saveRule, dumpLimit);
    const ramOf = (count: number): number[] =>
      keeping.kept[count].concat(cards.slice(FIRST_CARDS, FIRST_CARDS + count));
    if (tries < MOST_TRIES && !known.every((value) => ramOf(drew).includes(value))) return imagine(seat, tries + 1);
    return holders[seat](ramOf, unseen.slice(hidden, hidden + LATER_CARDS), holdingToDump(keeping, saveRule));
  }

  return {
    stages: ['dump', 'first', 'save', 'second'],
    costs: COSTS[saveRule],
    looseness: 0.2,
    imagine,
    stepsOf(event) {
      if (event.type !== 'save') return event.type === 'done' ? [{ choice: HIDE }] : [];
      const all = saved[event.seat];
      const made = all.slice(0, 1 + all.findIndex((save) => saveMove(save) === saveMove(event.save)));
      const step = { choice: SHOW, shown: shownBy(made) };
      return cardsSaved(made).length < EARLY_SAVES ? [step] : [step, { choice: HIDE }];
    },
    turn() {
      if (isComplete) return;
      shuffleFront(turned, LATER_START + LATER_CARDS * players.length, random);
      late = yardstick.late();
    },
    optionOf(move) {
      const dumped = dumpedBy(move);
      const kept = [...view.hand.filter((card) => !dumped.includes(card)).map(valueOf), ...faceUp[view.seat]];
      const save = legalSaves(view).filter((each) => saveMove(each) === move);
      const saves = [...ownSaves(view), ...save];
      const hold = holder(view.seat, saves);
      const draw = (): Cards => hold(() => kept.concat(turned.slice(STREAM_CARDS, STREAM_CARDS + dumped.length)), []);
      const settled = draw();
      return {
        choice: view.phase === 'betting' ? choiceOf(move) : dumped.length + save.length,
        shown: shownBy(saves),
        cards: dumped.length > 0 ? draw : () => settled,
      };
    },
  };
}
