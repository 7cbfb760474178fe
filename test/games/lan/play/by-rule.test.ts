import { describe, expect, test } from 'vitest';
import type { Level } from '../../../../src/engine/brain';
import { cardsOfSuit } from '../../../../src/games/lan/cards';
import { chooseCard } from '../../../../src/games/lan/bot/play';
import { agreedLead, agreedSignal } from '../../../../src/games/lan/bot/play/agreements';
import type { LanState } from '../../../../src/games/lan/state';
import { hand } from '../support';
import { dealt, viewToAct } from './support';

const rams = (ranks: string) => cardsOfSuit(hand(ranks), 'r');
const advice = (state: LanState, level: Level = 'normal') => chooseCard(viewToAct(state), { level, seed: 1 });

describe('agreements', () => {
  test.each([
    ['FED52', 'noTrump', 'F'],
    ['FEC52', 'noTrump', 'F'],
    ['FE852', 'noTrump', '5'],
    ['FE852', 'side', 'F'],
    ['FDCB2', 'noTrump', 'D'],
    ['09642', 'noTrump', '4'],
    ['09642', 'side', '0'],
    ['E73', 'side', '3'],
    ['9742', 'noTrump', '7'],
    ['83', 'side', '8'],
    ['83', 'trumps', '3'],
  ] as const)('the lead from %s (%s) is the %s', (ranks, role, rank) => {
    expect(agreedLead(rams(ranks), role).card).toBe(`${rank}r`);
  });

  test.each([
    ['attitude', 'F832', 'noTrump', '8'],
    ['attitude', 'C832', 'noTrump', '2'],
    ['attitude', '83', 'side', '8'],
    ['attitude', '83', 'noTrump', '3'],
    ['count', '9742', 'side', '7'],
    ['count', '974', 'side', '4'],
    ['count', 'E4', 'side', '4'],
    ['discard', '0742', 'side', '7'],
    ['discard', 'F742', 'side', '2'],
  ] as const)('%s from %s (%s) is shown with the %s', (signal, ranks, role, rank) => {
    expect(agreedSignal(signal, rams(ranks), role)).toBe(`${rank}r`);
  });
});

describe('a defender', () => {
  const NO_TRUMP = '1n p p p';
  const IN_CRTS = '1t p p p';
  const LEADER = '* 0F75.432.9876.DCB21 642.EDC.0FE21.0FE43';

  test.each([
    ['leads from length at no trump', '* E96421.872.953.A642 * *', NO_TRUMP, '', '4r'],
    ['leads a singleton against a suit', '* E9642.872.5.C976421 * *', IN_CRTS, '', '5m'],
    ['leads partner’s suit', '* E9642.872.C53.A6421 * *', 'p p p 1m 1n p p p', '', '3m'],
    ['encourages with an honour', `${LEADER} E831.765.543.A98765`, NO_TRUMP, '0r 2r', '8r'],
    ['discourages without one', `${LEADER} 9831.765.543.A98765`, NO_TRUMP, '0r 2r', '1r'],
    ['plays third hand high, the lower of equals', `${LEADER} ED31.765.543.A98765`, NO_TRUMP, '5r 2r', 'Dr'],
    ['does not ruff partner’s winner', `${LEADER} .7651.CBA543.A98765`, IN_CRTS, '0r 2r', /[mc]$/],
    ['ruffs when partner is not winning', `${LEADER} .7651.CBA543.A98765`, IN_CRTS, '5r 6r', '1t'],
    ['gives partner a ruff', `${LEADER} .7651.CBA543.A98765`, IN_CRTS, '0r 2r 3m 1r', /r$/],
  ])('%s', (_, hands, calls, cards, card) => {
    expect(advice(dealt(hands, calls, cards)).move).toMatch(card);
  });

  test('goes on with a suit that partner asks for, and switches from one that partner does not', () => {
    const hands = '* FE87.432.9876.DCB21 642.EDC.0FE21.0FE43 0931.765.543.A98765';
    const [asked, refused] = ['9r', '1r'].map((signal) => advice(dealt(hands, IN_CRTS, `Fr 2r ${signal} 5r`)));
    expect(asked).toEqual({ move: '7r', why: 'Partner’s signal asked for RAMs.' });
    expect(refused.move).toBe('2t');
  });
});

describe('declarer', () => {
  const TENACE = '0E3.0F43.5432.65432 * 542.E521.0F76.FE987 *';
  const LONG_DUMMY = 'B743.0F4.5432.65432 * 0FE9865.521.F76.E98 *';

  test.each([
    ['draws trumps', '0FEDC2.0F3.F32.F432 * 8765.E42.0654.E8765 *', '1r p p p', '6t 2t 5t Ft', /[0FEDC]r/],
    [
      'ruffs before dummy’s trumps are drawn',
      '0FEDC2.0432.F32.F43 * 87..0987654.E987652 *',
      '1r p p p',
      '1m 4m Am Fm',
      '2t',
    ],
    ['finesses', TENACE, '1n p p p', '1m Fm 8m 2m 2r 6r', 'Er'],
    ['does not finesse against an honour that has been played', TENACE, '1n p p p', '1m Fm 8m 2m 2r Fr', '0r'],
    ['sets up a long suit', TENACE, '1n p p p', '6t 1t 7t Ft', /c$/],
    ['unblocks', LONG_DUMMY, '1n p p p', '6t 1t 3t Ft 3r 2r Er 1r 0r Ar 4r Cr Fr Dr', 'Br'],
  ])('%s', (_, hands, calls, cards, card) => {
    expect(advice(dealt(hands, calls, cards)).move).toMatch(card);
  });

  test('with touching honours in both hands, does not cross to lead the suit', () => {
    const hands = 'E1.0FE3.0532.DA7651 FB82.DC874.DB84.B84 0DC6543.BA6.F1.E932 *';
    expect(advice(dealt(hands, '1c p p p', 'Dt 6t 1t Et')).move).toBe('1c');
  });

  test('at the easy level takes the top card instead of finessing', () => {
    expect(advice(dealt(TENACE, '1n p p p', '1m Fm 8m 2m 2r 6r'), 'easy').move).toBe('0r');
  });
});
