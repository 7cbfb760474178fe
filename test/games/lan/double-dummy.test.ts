import { describe, expect, test } from 'vitest';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { pick, randomBelow, seededRandom, shuffled } from '../../../src/engine/random';
import { STRAINS } from '../../../src/games/lan/auction';
import { bestTricks } from '../../../src/games/lan/double-dummy';
import { startSolver } from '../../../src/games/lan/solver/solver';
import { deeper, depthIn, shallower, withDepth } from '../../../src/games/lan/solver/proof';
import { dueTo, playableCards } from '../../../src/games/lan/tricks';
import { afterCard, dealOut, minimax, withLongSuit } from './minimax';
import { hand } from './support';

// Hands by seat, strain, leader and tricks, as DDS 2.9.0 solved them.
const SOLVED_BY_DDS: [string, string, number, number][] = [
  ['B9.0..D 87.D.D. A.E8.4. .4.B.A5', 'c', 0, 2],
  ['.86.F.6 6.05.A. F5.9.4. E.D.D.C', 'n', 3, 3],
  ['0.0E8..9 ..0E.0CB EA4.6.B. C5.D7.5.', 'c', 0, 0],
  ['.0.F5.ED .F9.0.B7 B.D8.DB. 0E..E98.', 'n', 0, 4],
  ['F.F8.DA7. 086.4.0.9 .0765.9.7 .A.E.0ED6', 'c', 1, 6],
  ['F.875..86 64.E.E5.A DCB8.4..9 9.DC.A.FD', 'n', 0, 1],
  ['F.0D98..A7 EA9.C6.0.9 87.B7.9.FD B5.A.EA4.0', 'c', 1, 1],
  ['.FB975.4.9 FCB8.6.0.4 04.D.B.0D8 D7.0E.D87.', 'n', 2, 5],
  ['94.BA97.E.B B.E6.0B.D74 F87..764.F8 0ED6.0.D8.0', 'c', 3, 7],
  ['0D9.54.9.0E C7.C.FC87.A A4.FE.A.654 E6.976.DB5.', 'n', 2, 8],
  ['C94.E6.FB.85 FD8.0.D54.E9 E5.D4.E8.0C6 0A.A98.07.F7', 'c', 1, 6],
  ['95.DC.FE.EC5 DCB6.8.D7.A9 .0A.A98.FB76 E87.74.CB6.8', 'n', 1, 4],
  ['0FB.0E7.BA.C7 D875.54.D.654 ECA96.9.875.A .B.0FEC94.0F8', 'c', 3, 10],
  ['A9765.FE.864. D8.DA8.0B.A85 F4.C6.D7.0E96 CB.97.F9.DC74', 'n', 3, 3],
  ['FEDB.0.C.EB987 .FED5.FD864.C6 C75.9764.BA7.5 A986.B8.09.0D4', 'c', 0, 7],
  ['EB.EDA76.05.A4 0764.B8.986.DC 5.C5.DA.FEB865 FDC98.94.FE4.0', 'n', 0, 7],
  ['94.A76.CB8.0D84 0FC876.F4.A97.5 ED5.DB5.ED.FCBA BA.0EC8.065.E96', 'c', 2, 6],
  ['4.ECA54.EDB.0A5 FEA.976.A764.ED 0D95.DB8.098.FC C876.0.FC5.B986', 'n', 3, 4],
  ['CA9.CA.DB87.DBA6 FB654.EB.FC4.F74 .97654.0EA95.085 0ED87.0FD8.6.EC9', 'c', 2, 5],
  ['0F98765.F.0A5.C9 B.EC7.F9764.0876 D4.98654.EDC8.FE ECA.0DBA.B.DBA54', 'n', 3, 9],
];

const hands = (text: string) => text.split(' ').map(hand);

describe('bestTricks', () => {
  test.each(SOLVED_BY_DDS)('agrees with DDS on %s in %s', (text, strain, leader, tricks) => {
    expect(bestTricks({ hands: hands(text), strain, leader })).toBe(tricks);
  });

  test.each([
    ['of all sixteen ranks', 300, (random) => dealOut(shuffled(SUITED_DECK, random), 1 + randomBelow(random, 5))],
    ['with 14 to 16 cards of one suit', 60, (random) => withLongSuit(4 + randomBelow(random, 2), random)],
  ])('agrees with plain minimax on endings %s', (_, count, deal) => {
    const random = seededRandom(count);
    for (let index = 0; index < count; index++) {
      const ending = { hands: deal(random), strain: pick(STRAINS, random), leader: randomBelow(random, 4) };
      const position = { hands: ending.hands, trick: { leader: ending.leader, cards: [] } };
      expect(bestTricks(ending), JSON.stringify(ending)).toBe(minimax(position, ending.strain));
    }
  });

  test.each([
    ['n', 16],
    ['c', 16],
    ['m', 0],
    ['t', 16],
  ])('counts a whole suit in each hand, in %s', (strain, tricks) => {
    const whole = [0, 1, 2, 3].map((seat) => SUITED_DECK.slice(16 * seat, 16 * seat + 16));
    expect(bestTricks({ hands: whole, strain, leader: 0 })).toBe(tricks);
  });

  test('gives a whole deal the same count when seats and suits are turned round', () => {
    const deal = dealOut(shuffled(SUITED_DECK, seededRandom(1)), 16);
    const turned = [3, 0, 1, 2].map((seat) => deal[seat].map((card) => card[0] + 'mtrc'['cmtr'.indexOf(card[1])]));
    expect(bestTricks({ hands: turned, strain: 'r', leader: 1 })).toBe(
      bestTricks({ hands: deal, strain: 't', leader: 0 }),
    );
  });

  test('does not count a top trump that has been overtaken as an entry', () => {
    const ending = hands('E..5.2 A8.1.. .9.72. .3.41.');
    expect(bestTricks({ hands: ending, strain: 'm', leader: 0 })).toBe(2);
  });

  test('counts no tricks in empty hands', () => {
    expect(bestTricks({ hands: [[], [], [], []], strain: 'n', leader: 2 })).toBe(0);
  });

  test.each([
    [{ strain: 'x' }, /no strain/],
    [{ leader: 4 }, /no seat/],
    [{ hands: hands('0... F... E...') }, /four hands/],
    [{ hands: hands('01... F... E... D...') }, /one length/],
    [{ hands: hands('0... 0... E... D...') }, /held twice/],
    [{ hands: [['0r'], ['3j'], ['Er'], ['Dr']] }, /no card/],
  ])('refuses %j', (fault, message) => {
    const ending = { hands: hands('0... F... E... D...'), strain: 'n', leader: 0, ...fault };
    expect(() => bestTricks(ending)).toThrow(message);
  });
});

describe('a solver', () => {
  // The endings come from few suits, so that shapes recur and a proof that claimed too much would be reused.
  test.each(['n', 'c'] as const)('values each card of a trick while it keeps its table, in %s', (strain) => {
    const random = seededRandom(7);
    const solver = startSolver(strain, 10);
    for (let index = 0; index < 150; index++) {
      const pack = shuffled(SUITED_DECK.slice(0, index % 2 === 0 ? 32 : 48), random);
      let position = { hands: dealOut(pack, 4), trick: { leader: index % 4, cards: [] } };
      const legal = () => playableCards(position.hands[dueTo(position.trick)], position.trick);
      for (let turn = randomBelow(random, 4); turn > 0; turn--) position = afterCard(position, pick(legal(), random));
      const open = solver.open(position);
      expect(legal().map((card) => open.tricks(2, card))).toEqual(
        legal().map((card) => minimax(position, strain, card)),
      );
    }
  });

  // These endings are too long for minimax. A card that was skipped wrongly is found when it is tried by name.
  test('gives a position the value of its best card, each solved afresh', () => {
    const random = seededRandom(8);
    for (let index = 0; index < 300; index++) {
      const strain = pick(STRAINS, random);
      let position = { hands: dealOut(shuffled(SUITED_DECK, random), 7), trick: { leader: index % 4, cards: [] } };
      const legal = () => playableCards(position.hands[dueTo(position.trick)], position.trick);
      for (let turn = randomBelow(random, 4); turn > 0; turn--) position = afterCard(position, pick(legal(), random));
      const value = (card?: string) => startSolver(strain, 7).open(position).tricks(3, card);
      expect(value(), JSON.stringify(position)).toBe(Math.max(...legal().map(value)));
    }
  });

  const position = { hands: hands(SOLVED_BY_DDS.at(-1)![0]), trick: { leader: SOLVED_BY_DDS.at(-1)![2], cards: [] } };
  const [, strain, , tricks] = SOLVED_BY_DDS.at(-1)!;

  test('gives up at its limit, and is still right afterwards', () => {
    const solver = startSolver(strain, 13);
    const open = solver.open(position);
    expect(solver.within(500, () => open.tricks(0))).toBeUndefined();
    expect(solver.nodes()).toBeLessThan(1500);
    expect(open.tricks(0)).toBe(tricks);
  });

  test('in haste is within a trick, for far fewer nodes', () => {
    const [exact, hasty] = [undefined, { lead: 9, follow: 7, discard: 2, depth: 3 }].map((haste) =>
      SOLVED_BY_DDS.slice(-4).reduce((nodes, [text, strain, leader, tricks]) => {
        const solver = startSolver(strain, 13, haste);
        const found = solver.open({ hands: hands(text), trick: { leader, cards: [] } }).tricks(6);
        expect(Math.abs(found - tricks)).toBeLessThanOrEqual(1);
        return nodes + solver.nodes();
      }, 0),
    );
    expect(hasty).toBeLessThan(exact / 3);
  });
});

test('proofs combine suit by suit, and keep their outcome', () => {
  const proof = (...depths: number[]) => depths.reduce((sum, depth, suit) => sum + withDepth(suit, depth), 0);
  const read = (packed: number) => [packed & 1, ...[0, 1, 2, 3].map((suit) => depthIn(packed, suit))];
  expect(read(deeper(proof(16, 0, 3, 15) + 1, proof(0, 16, 3, 16)))).toEqual([1, 16, 16, 3, 16]);
  expect(read(deeper(proof(1, 2, 3, 4), proof(4, 3, 2, 1) + 1))).toEqual([0, 4, 3, 3, 4]);
  expect(read(shallower(proof(16, 0, 3, 5) + 1, proof(4, 4, 4, 4)))).toEqual([1, 4, 0, 3, 4]);
});
