// Judging a hand takes thousands of surges, so a batch of hands is judged together against one stream, and dealt many
// times over. Two hands of a batch may hold the same card.
import { pick, type Random, randomBelow, shuffled } from '../../../src/engine/random';
import { shuffleFront } from '../../../src/games/betting/bot/unseen';
import { shareBeaten } from '../../../src/games/betting/bot/shares';
import type { Holding } from '../../../src/games/betting/bot/spot';
import { scoreOf, SURGES } from '../../../src/games/hexadecimal/bot/evaluator';
import {
  finalHolding,
  holdingToCome,
  holdingToDump,
  strengthShown,
  TELLING_WORTH,
} from '../../../src/games/hexadecimal/bot/holding';
import { keepingOf } from '../../../src/games/hexadecimal/bot/keeping';
import { DOUBLE_HEX_WORTH, fits, type SaveRule } from '../../../src/games/hexadecimal/saves';
import type { Cards, Dealer } from './dealer';

const [HANDS, FUTURES, DEALS_A_BATCH] = [128, 48, 600];

/** The RAM, the free stream and the worths saved after each number of telling saves that can be made. */
function showsOf(ram: readonly number[], stream: readonly number[], rule: SaveRule) {
  const shows = [{ ram, stream, worths: [] as number[] }];
  for (const { ram, stream, worths } of shows) {
    const saves = ram.flatMap((value, card) =>
      stream.flatMap((against, place) =>
        fits(value, against) ? [{ card, place, worth: value + against === 0 ? DOUBLE_HEX_WORTH : value }] : [],
      ),
    );
    const [save] = saves.sort((a, b) => b.worth - a.worth);
    if (worths.length === 2 || !save || save.worth < TELLING_WORTH) break;
    shows.push({
      ram: ram.toSpliced(save.card, 1),
      stream: rule === 'single' ? stream : stream.toSpliced(save.place, 1),
      worths: [...worths, save.worth],
    });
  }
  return shows.map(({ worths, ...rest }) => ({
    ...rest,
    worth: worths.reduce((total, worth) => total + worth, 0),
    shown: strengthShown(worths),
  }));
}

const once = <T>(make: (key: number) => T) => {
  const made: T[] = [];
  return (key: number) => (made[key] ??= make(key));
};

function batchOf(rule: SaveRule, dumpLimit: number, random: Random) {
  const surge = SURGES[rule];
  const deck = shuffled([...Array(64).keys()], random).map((card) => card % 16);
  const stream = deck.splice(0, 3);
  const take = (count: number) => {
    shuffleFront(deck, count, random);
    return deck.slice(0, count);
  };
  const futures = Array.from({ length: FUTURES }, () => take(3));
  const streams = futures.map((future) => [...stream, ...future]);
  const hands = Array.from({ length: HANDS }, () => {
    const cards = take(12);
    const keeping = keepingOf(cards.slice(0, 6), stream, rule, dumpLimit);
    const later = futures.map(() => take(2));
    const ramAfter = (drew: number) => [...keeping.kept[drew], ...cards.slice(6, 6 + drew)];
    const scores = once((drew) => {
      const ram = ramAfter(drew);
      return streams.map((whole, future) => {
        [ram[6], ram[7]] = later[future];
        return scoreOf(surge(ram, whole));
      });
    });
    const toCome = once((drew): Holding => {
      const shares = scores(drew).map((score, future) => shareBeaten(score, fields[future]));
      return holdingToCome(shares, rule);
    });
    const shows = once((drew) => showsOf(ramAfter(drew), stream, rule));
    return { keeping, later, scores, toCome, shows, toDump: holdingToDump(keeping, rule) };
  });
  const fields: Int32Array[] = futures.map((_, future) =>
    Int32Array.from(hands, ({ scores, keeping }) => scores(keeping.best)[future]).sort(),
  );

  function cardsOf({ later, scores, toCome, shows, toDump }: (typeof hands)[number], future: number): Cards {
    const stepOf = (drew: number, shown: number) => shows(drew).findIndex((show) => show.shown === shown);
    const finals = once((key) => {
      const [drew, step] = [key >> 2, key & 3];
      const { ram, stream, worth } = shows(drew)[step];
      const score =
        step === 0
          ? scores(drew)[future]
          : scoreOf(surge([...ram, ...later[future]], [...stream, ...futures[future]]), worth);
      return { score, holding: finalHolding(shareBeaten(score, fields[future]), score, rule) };
    });
    const finalOf = (drew: number, shown: number) => finals(4 * drew + stepOf(drew, shown));
    return {
      dumpLimit,
      holding: (stage, { drew, shown }) =>
        stage === 'dump' ? toDump : stage === 'second' ? finalOf(drew, shown).holding : toCome(drew),
      score: ({ drew, shown }) => finalOf(drew, shown).score,
      nextShow: ({ drew, shown }) => shows(drew)[stepOf(drew, shown) + 1]?.shown,
    };
  }

  return (seats: number) => {
    const future = randomBelow(random, FUTURES);
    const first = randomBelow(random, HANDS);
    const stride = 2 * randomBelow(random, HANDS / 2) + 1;
    return Array.from({ length: seats }, (_, seat) => cardsOf(hands[(first + seat * stride) % HANDS], future));
  };
}

export function hexadecimalDealer(random: Random): Dealer {
  /** Several batches take turns, so that no step of learning sees one stream alone. */
  const batches = new Map<string, { deal: (seats: number) => Cards[]; left: number }>();
  return {
    stages: ['dump', 'first', 'save', 'second'],
    seatCounts: [2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5],
    deal(seats) {
      const dumpLimit = Math.min(6, Math.floor((55 - 8 * seats) / seats));
      const rule = pick(['single', 'combine'] as const, random);
      const key = `${rule} ${dumpLimit} ${randomBelow(random, 6)}`;
      let batch = batches.get(key);
      if (!batch?.left) batches.set(key, (batch = { deal: batchOf(rule, dumpLimit, random), left: DEALS_A_BATCH }));
      batch.left--;
      return batch.deal(seats);
    },
  };
}
