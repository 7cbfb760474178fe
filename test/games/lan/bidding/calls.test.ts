import { describe, expect, it } from 'vitest';
import { inDeckOrder, SUITED_DECK } from '../../../../src/cards/hexadec';
import { type Level, LEVELS } from '../../../../src/engine/brain';
import { rules } from '../../../../src/games/lan/rules';
import { after } from '../../../support/play';
import { calls, hand } from '../support';
import { advice, atScore } from './support';

/** The call with this hand (RAMs, CRTs, Mice, Chips) after the auction. The caller sits South. */
function callWith(cards: string, auction: string, level: Level = 'normal', score: number[][] = []) {
  const own = hand(cards);
  expect(new Set(own).size).toBe(16);
  const rest = SUITED_DECK.filter((card) => !own.includes(card));
  const hands = [own, ...[0, 1, 2].map((seat) => inDeckOrder(rest.filter((_, index) => index % 3 === seat)))];
  const before = calls(auction);
  const dealt = { ...atScore(rules.start({ deal: 1 }), score), hands, dealer: (4 - (before.length % 4)) % 4 };
  return advice(after(rules, dealt, ...before), level).move;
}

const each = (rows: [string, string, string, string][]) =>
  it.each(rows)('%s', (_, cards, auction, call) => expect(callWith(cards, auction)).toBe(calls(call)[0]));

describe('openings', () =>
  each([
    ['15.5 points pass', '0F532.E942.C87.ED63', '', 'p'],
    ['16 open the longest suit', '0F532.F942.D87.E96C', '', '1r'],
    ['the longest suit comes before a higher one', '0F532.2.D87.0EC9632', '', '1c'],
    ['the higher of two equal suits comes first', '53.0F942.0ED87.D632', '', '1t'],
    ['4-4-4-4 opens a Chip', '0F53.E942.0871.ED32', '', '1c'],
    ['a balanced 20.5 opens 1 No Trump', '0F53.F87.0E942.ED32', '', '1n'],
    ['with a five-card major they open that', '0F53.0E942.F87.ED32', '', '1t'],
    ['a balanced 24.5 opens 2 No Trump', '0F53.0F7.0E942.FD32', '', '2n'],
    ['26 open 2 Chips', '0FE532.0F42.0F7.E32', '', '2c'],
    ['a good seven-card suit pre-empts', '0FD9532.942.E87.632', '', '2r'],
    ['an eight-card suit goes a level higher', '94.0FD98532.E87.632', '', '3t'],
    ['a poor long suit does not pre-empt', 'B986532.042.F87.E32', '', 'p'],
  ]));

describe('responses and rebids', () =>
  each([
    ['7 points pass', '0F532.942.8761.6432', '1t p', 'p'],
    ['8 respond at level 1', '0F532.942.B761.6432', '1t p', '1r'],
    ['11 are too few for level 2', '0532.942.0F761.6432', '1t p', '1n'],
    ['12 respond at level 2', '0532.942.0FB61.6432', '1t p', '2m'],
    ['a fit is raised', '053.F942.0B761.6432', '1t p', '2t'],
    ['shortness and trumps lift the same points', '0532.F98642.0B7613.', '1t p', '4t'],
    ['a strong hand with support raises before it shows a suit', '0FD532.0E942.F761.6', '1t p', '5t'],
    ['a strong hand with a long suit jumps', '0FD532.0E.0F761.632', '1t p', '2r'],
    ['game is bid opposite 1 No Trump', '0F53.E942.0871.ED32', '1n p', '4n'],
    ['a seven-card major is shown on 11.5, not hidden in no trump', '63.0FE9863.D85.9542', '1r p', '2t'],
    ['five of a major and a short suit take out 1 No Trump', 'B9865.42.F873.96432', '1n p', '2r'],
    ['a seven-card minor does so before a five-card major', 'B9865.F42.C987632.4', '1n p', '2m'],
    ['after a response at level 2 a higher suit needs no extras', '0FDB21.5.43.FCBA765', '1c 1t 2m p', '2r'],
    ['the other major comes before a sixth card', 'FEDC81.0CA821.7.942', '1r p 3m p', '3t'],
    ['a weak long suit takes out 1 No Trump', 'B986532.42.F87.6432', '1n p', '2r'],
    ['nothing at all still answers 2 Chips', '9532.9642.8761.6432', '2c p', '2m'],
    ['a minimum opener rebids when forced', '532.F9.0FD876.E632C', '1m p 1t p', '2c'],
    ['a minimum opener declines an invitation', '0F532.F942.D87.E96C', '1r p 3r p', 'p'],
    ['a good opener accepts it', '0F5432.0F942.D8.0C6', '1r p 3r p', '5r'],
    ['responder goes back to the first suit', '532.0F9864.E87.D632', '1r p 1n p 2m p', '2r'],
  ]));

describe('competition', () =>
  each([
    ['a good suit overcalls', '0FD532.E42.D87.6432', '1t', '1r'],
    ['a good five-card major comes before a double', '0F532.2.0D871.E9632', '1t', '1r'],
    ['support for the other suits doubles', '0F53.42.0D871.FE632', '1t', 'x'],
    ['length in their suit does not double', '0F4.0F7.0EB87321.F3', '1m', 'p'],
    ['shape lets a light hand overcall', 'FA865.FB85.CA9763.D', '1c', '1r'],
    ['a low contract in a fit is not passed out', '0E8431.85.FA32.D651', '1t p 2t p p', '2r'],
    ['the same hand is too light while they may bid on', '0E8431.85.FA32.D651', '1t p 2c', 'p'],
    ['ten trumps compete to level 2', 'A42.EDA8641.D92.A64', '1n 2m', '2t'],
    ['long, good trumps leave a takeout double in', '953.0FEDC94.876.643', '1t x p', 'p'],
    ['a doubled no trump is left for a known ten-card major fit', '85.ECA7521.F85.E741', '2m 2n x', '3t'],
    ['a takeout double is answered with nothing', '9532.9642.8761.6432', '1t x p', '1r'],
    ['it is answered after a redouble too', '9532.9642.8761.6432', '1t x xx', '1r'],
    ['trumps and points double for penalties', 'FEC95.042.0871.E632', '1n 2r', 'x'],
    ['a side that has shown its points is not doubled on a few', 'F953.E42.D8712.C632', '1n p 4n', 'p'],
    ['a penalty double is left in', '53.0FE42.0F871.ED32', '1n 2r x p', 'p'],
    ['a contract doubled into game is not disturbed', '0F53.E942.0871.ED32', '1t p 1r p 3n x', 'p'],
  ]));

describe('slams', () =>
  each([
    ['a big hand with a fit asks for Zips', '0FE532.0F942.0F87.2', '1r p 5r p', '5n'],
    ['no Zip', 'FE532.FE42.FD87.E32', '1r p 5r p 5n p', '6c'],
    ['two Zips', '0E532.0E42.FD87.E32', '1r p 5r p 5n p', '6t'],
    ['one Zip missing is a slam', '0FE532.0F942.FE87.2', '1r p 5r p 5n p 6m p', '7r'],
    ['two missing are not', '0FE532.FED42.FE87.2', '1r p 5r p 5n p 6m p', '6r'],
    ['the asker’s choice stands', '0E532.0E42.FD87.E32', '1r p 5r p 5n p 6t p 6r p', 'p'],
  ]));

describe('the score', () => {
  it('stops at the level that a part score makes game', () => {
    const strongSupport = '0FD5.0E942.F7613.D6';
    expect(callWith(strongSupport, '1t p')).toBe('bid:5t');
    expect(callWith(strongSupport, '1t p', 'normal', [[3]])).toBe('bid:2t');
  });

  it('bids a long major opposite 1 No Trump when a jump in it would be game', () =>
    expect(callWith('0BA765432.C.64.FA84', '1n p', 'normal', [[2]])).toBe('bid:4r'));

  it('wants more for a pre-empt or an overcall when vulnerable', () => {
    for (const [cards, auction] of [
      ['0F98532.942.C87.632', ''],
      ['0FD53.F42.B872.6432', '1t'],
    ]) {
      expect(callWith(cards, auction)).not.toBe('pass');
      expect(callWith(cards, auction, 'normal', [[4]])).toBe('pass');
    }
  });
});

it('has an easy level that makes no daring call', () =>
  expect(LEVELS.map((level) => callWith('0FD9532.942.E87.632', '', level)).slice(0, 2)).toEqual(['pass', 'bid:2r']));
