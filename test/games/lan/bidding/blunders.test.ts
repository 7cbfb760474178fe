import { describe, expect, it } from 'vitest';
import { bidOf } from '../../../../src/games/lan/auction';
import { rules } from '../../../../src/games/lan/rules';
import { afterCalls } from '../support';
import { BLUNDER_KINDS, chancesAt } from './blunders';
import { advice } from './support';
import { named, sampleAuctions } from './turns';

// Deals and auctions in which the first release went wrong. They were found by search, and are model-labelled.
const SURE_TRUMPS = [
  [12844, '7c p p'],
  [23550, '6c p p'],
  [31916, '7m p p'],
  [36158, '6m p p'],
  [73972, '7t p p'],
] as const;
const LEFT_IN_ARTIFICIAL_BID = [
  [164, '3m 3r p 5c p 5n p 6m x p p'],
  [729, '1r 2m p 3c p 4m p 4r x p p'],
  [1485, '1m x p 1r p 2t p 3c p 4c p 4m x p p'],
  [2516, '1t p p x 1n p 2t 2r p 3r p 4t x p p'],
  [3291, 'p p 1c p 1m 1t 2n p 3c p 4c p 4t x p p'],
  [3820, 'p 1t 2c 2m p 3t p 4c x p p'],
  [4575, 'p 2m 3c 3m p p x p 3t p 4m x p p'],
] as const;

describe.each(['normal', 'strong'] as const)('%s', (level) => {
  const callIn = (deal: number, auction: string) => advice(afterCalls(auction, rules.start({ deal })), level).move!;

  it.each(SURE_TRUMPS)('doubles on sure trumps in deal %i', (deal, auction) =>
    expect(callIn(deal, auction)).toBe('double'),
  );

  it.each(LEFT_IN_ARTIFICIAL_BID)('runs from its doubled artificial bid in deal %i', (deal, auction) =>
    expect(bidOf(callIn(deal, auction))).toBeDefined(),
  );
});

it('makes no plain blunder, among bots or wild people, though every kind comes up', () => {
  const arisen = new Set<string>();
  const made: string[] = [];
  for (const bidOut of sampleAuctions(2000)) {
    for (const turn of bidOut.turns)
      for (const chance of chancesAt(turn)) {
        arisen.add(chance.kind);
        if (chance.made) made.push(`${chance.kind}: ${named(bidOut, turn)}`);
      }
  }
  expect(made).toEqual([]);
  expect([...arisen].toSorted()).toEqual(BLUNDER_KINDS.toSorted());
});
