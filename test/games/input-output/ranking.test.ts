import { describe, expect, it } from 'vitest';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { describeHand, whyBetter } from '../../../src/games/input-output/describe';
import { HAND_CLASSES, rankHand } from '../../../src/games/input-output/ranking';
import { cardsOf } from '../betting/support';
import { numberOf, rankBySorting } from './plain-ranking';

const rank = (hand: string) => rankHand(cardsOf(hand));
const described = (hand: string) => describeHand(cardsOf(hand));

describe('rankHand', () => {
  // From ranked-hands.tsv of the reference data, worst first.
  const REFERENCE = [
    ['high card', '0c Cc Dc Fm 2t Et 3r'],
    ['binary', '0m Dm 0t 1t Et Ft Ar'],
    ['trip', '7c 0m 6m 0t 2t 0r 5r'],
    ['double binary', 'Fc 0m Dm 0t Bt Ft Cr'],
    ['quad', 'Fc Dm Fm Ft Cr Er Fr'],
    ['sloop', '0c 3c 0m 6m 0r 5r 6r'],
    ['triple deuce', 'Cc Ec 0m Cm 0r Dr Er'],
    ['double triple', '0c Ac 0m Am 0r Ar Fr'],
    ['yacht', '0c 2c 0m 1m 2m 0t 0r'],
    ['string', 'Ac 5m 9m Bt 6r 7r 8r'],
    ['clone', '0c 1c Bc Cc Dc Ec Fc'],
    ['superyacht', '0c 1c 0m 1m 0t 0r 1r'],
    ['advisory board', '6c 7c 8c 9c Ac Bc Cc'],
    ['executive board', '0r Ar Br Cr Dr Er Fr'],
  ];

  it('names and orders the reference hands', () => {
    const found = REFERENCE.map(([, hand]) => rank(hand));
    expect(found.map(({ name }) => name)).toEqual(REFERENCE.map(([name]) => name));
    for (let at = 1; at < found.length; at++) expect(found[at].strength).toBeGreaterThan(found[at - 1].strength);
  });

  it('has an example of each class, in the published order', () => {
    const found = HAND_CLASSES.map(({ example }) => rankHand(example));
    expect(found.map(({ name }) => name)).toEqual(HAND_CLASSES.map(({ name }) => name));
    expect(found.toSorted((a, b) => b.strength - a.strength)).toEqual(found);
  });

  it.each([
    ['the Zip is low in the straight 0–6', '0c 1m 2t 3r 4c 5m 6t', 'string'],
    ['the Zip is low in a straight flush too', '0c 1c 2c 3c 4c 5c 6c', 'advisory board'],
    ['a straight does not wrap round', 'Ec Fm 0t 1r 2c 3m 4t', 'high card'],
    ['a straight takes all seven cards', '1c 2m 3t 4r 5c 6m 8t', 'high card'],
    ['a flush takes all seven cards', '1c 3c 5c 7c 9c Bc Dm', 'high card'],
    ['3-2-2 is a triple deuce', '5c 5m 5t 9c 9m 2c 2m', 'triple deuce'],
    ['four of a kind alone is a quad', '5c 5m 5t 5r 9m 3c 2m', 'quad'],
  ])('%s', (_, hand, name) => expect(rank(hand).name).toBe(name));

  it('never breaks a tie by suit', () => {
    expect(rank('Em Cm 9m 7m 6m 3m 1m').strength).toBe(rank('Er Cr 9r 7r 6r 3r 1r').strength);
  });

  it('orders hands as sorting and counting does, in every class', () => {
    const random = seededRandom(1);
    const decks = [/./, /^[0-2]/, /^[0-4]/, /^[0-7]/, /c$/, /^[09A-F]c/].map((kind) =>
      SUITED_DECK.filter((card) => kind.test(card)),
    );
    const hands = decks.flatMap((deck) => Array.from({ length: 1200 }, () => shuffled(deck, random).slice(0, 7)));
    const both = hands.map((hand) => ({ fast: rankHand(hand), plain: rankBySorting(hand.map(numberOf)) }));
    both.sort((a, b) => a.plain.strength - b.plain.strength);
    const steps = (way: 'fast' | 'plain') =>
      both.map((hand, at) => `${hand[way].name} ${Math.sign(hand[way].strength - both.at(at - 1)![way].strength)}`);
    expect(steps('fast')).toEqual(steps('plain'));
    expect(new Set(both.map(({ fast }) => fast.name)).size).toBe(14);
  });

  it.each(['1c 2c 3c', '1c 1c 2c 3c 4c 5c 6c', '1c 2c 3c 4c 5c 6c 3j', '1c 2c 3c 4c 5c 6c 7c 8c'])(
    'throws a RangeError for %s',
    (hand) => expect(() => rank(hand)).toThrow(RangeError),
  );
});

describe('a hand is sorted and named as it stands', () => {
  it.each([
    ['2m 7r Dt Ac Dc 7t Dm', 'sloop', 'three Ds, two 7s', 'Dc Dm Dt 7t 7r Ac 2m', 5],
    ['1c 0m 0c 9t 3r Fc 4m', 'binary', 'two Zips', '0c 0m Fc 9t 4m 3r 1c', 2],
    ['1c Em 6c 9t 3r Cc 4m', 'high card', 'E', 'Em Cc 9t 6c 4m 3r 1c', 1],
    ['0c 1m 2t 3r 4c 5m 6t', 'string', 'Zip to 6', '6t 5m 4c 3r 2t 1m 0c', 7],
    ['Ar Br Cr Dr Er Fr 0r', 'executive board', 'A to Zip of RAMs', '0r Fr Er Dr Cr Br Ar', 7],
    ['1m Em Cm 9m 7m 6m 3m', 'clone', 'seven Mice, E high', 'Em Cm 9m 7m 6m 3m 1m', 7],
    ['5c 5m 5t 9c 9m 2c 2m', 'triple deuce', 'two 9s, three 5s, two 2s', '9c 9m 5c 5m 5t 2c 2m', 7],
  ])('%s is %s: %s', (hand, name, detail, sorted, made) => {
    expect(described(hand)).toMatchObject({
      name,
      detail,
      cards: cardsOf(sorted),
      made: cardsOf(sorted).slice(0, made),
    });
  });
});

describe('the better hand wins, and the showdown says why', () => {
  it.each([
    ['the Zip is above F', '0c 0m 1c 2m 3t 4r 6c', 'Fc Fm Ec Dm Ct Br 9c', 'the Zips beat the Fs.'],
    ['two pairs beat a trip', '1c 1m 2c 2m 3t 4r 6c', '0c 0m 0t Dm Ct Br 9c', 'beats trip (three Zips).'],
    ['a sloop beats a quad', '1c 1m 1t 2c 2m 4r 6c', '0c 0m 0t 0r Ct Br 9c', 'beats quad (four Zips).'],
    ['the larger group counts first', '3c 3m 3t 1c 1m 4r 6c', '2c 2m 2t 0c 0m Br 9c', 'the 3s beat the 2s.'],
    ['odd cards break ties', '9c 9m Ec 7m 5t 4r 2c', '9t 9r Em 7t 5r 4c 1c', 'an odd card decides, 2 over 1.'],
    ['0–6 is the lowest straight', '1c 2m 3t 4r 5c 6m 7t', '0c 1m 2t 3r 4c 5m 6t', 'top card decides, 7 over 6.'],
    ['3-2-2 counts as three pairs', '9c 9m 3c 3m 2c 2m 1c', '8c 8m 8t 7c 7m 6c 6m', 'the 9s beat the 8s.'],
    ['a 3-2-2’s odd card is its trip’s', '9c 9m 5c 5m 2c 2m 6c', '9t 9r 5t 5r 5c 2t 2r', 'odd card decides, 6 over 5.'],
  ])('%s', (_, better, worse, why) => {
    expect(rank(better).strength).toBeGreaterThan(rank(worse).strength);
    expect(whyBetter(described(better), described(worse))).toContain(why);
  });
});
