import { describe, expect, it } from 'vitest';
import { explainCall, inferHands, systemCard } from '../../../../src/games/lan/bot/bidding';
import { meaningOf } from '../../../../src/games/lan/bot/bidding/reading';
import { meaningsIn } from '../../../../src/games/lan/bot/bidding/system';
import { examples, readExample } from '../../../../src/games/lan/bot/bidding/system-card';
import { rules } from '../../../../src/games/lan/rules';
import { afterCalls, calls, playedOut } from '../support';
import { atScore, situationIn } from './support';

const explained = (auction: string, call: string) =>
  explainCall(afterCalls(auction), calls(auction).length, calls(call)[0]);

describe('explainCall', () => {
  it.each([
    ['', '1t', 'Opening bid in the longest suit: 16–25.5 points and 5+ CRTs.', false],
    ['', '2c', 'Strong opening, whatever the Chips: 26+ points. Forcing.', true],
    ['1t p', '1r', 'Response in a new suit: 7.5+ points and 5+ RAMs. Forcing.', true],
    ['1t p', '2c', 'Response in a new suit: 12+ points and 5+ Chips. Forcing.', true],
    ['1t p 1r p', 'p', 'Against the system, since partner has forced a bid.', false],
    ['1r p 5r p 5n p', '6c', 'Answer to the Zip ask: no Zip.', false],
    ['', '6m', 'Not in the system, and taken as natural: 7+ Mice.', false],
    ['1t', '1c', 'A bid must beat 1 CRT.', false],
  ])('after “%s” explains %s', (auction, call, meaning, forcing) =>
    expect(explained(auction, call)).toEqual({ meaning, forcing }),
  );

  it('tells a takeout double from a negative and a penalty one', () => {
    const doubles = ['1t', '1m 1t', '1n 2t', '5t'].map((auction) =>
      meaningOf(situationIn(afterCalls(auction)), 'double'),
    );
    expect(doubles.map(({ role }) => role)).toEqual(['takeout', 'takeout', 'penalty', 'penalty']);
    // The first is short in their suit. The second, the negative one, shows the two suits that nobody has bid.
    expect(doubles[0].lengths).toMatchObject({ t: { max: 3 }, r: { min: 3 }, c: { min: 3 }, m: { min: 3 } });
    expect(doubles[1].lengths).toEqual({ t: { min: 0, max: 3 }, c: { min: 4, max: 16 }, r: { min: 4, max: 16 } });
  });

  it('keeps a call’s meaning once the hand has changed the score', () => {
    const dealt = atScore(rules.start({ deal: 1 }), [[3]]);
    const before = explainCall(afterCalls('1t p', dealt), 2, 'bid:2t');
    expect(before.meaning).toBe('Raise to game: 10.5–29 points with shape and 4+ CRTs.');
    expect(before).not.toEqual(explained('1t p', '2t'));
    const over = playedOut(afterCalls('1t p 2t p p p', dealt));
    const scored = { ...over, rubber: atScore(dealt, [[3, 2]]).rubber };
    expect(scored.rubber.partScores).toEqual([0, 0]);
    expect(explainCall(scored, 2, 'bid:2t')).toEqual(before);
  });
});

describe('inferHands', () => {
  it('knows nothing before a call', () => {
    for (const { points, lengths } of inferHands(afterCalls(''))) {
      expect(points).toEqual({ min: 0, max: 56 });
      expect(lengths.r).toEqual({ min: 0, max: 16 });
    }
  });

  it('gives each seat its high cards, less what length may have added', () => {
    const [south, west, north, east] = inferHands(afterCalls('p 1t 2r x'));
    expect(south.points).toEqual({ min: 0, max: 15.5 });
    expect([west.points, west.lengths.t.min]).toEqual([{ min: 14, max: 25.5 }, 5]);
    expect([north.points, north.lengths.r.min]).toEqual([{ min: 7, max: 13.5 }, 7]);
    expect([east.lengths.c.min, east.lengths.m.min]).toEqual([4, 4]);
  });

  it('reads no length into an artificial bid', () => {
    const [south, , north] = inferHands(afterCalls('2c p 2m p'));
    expect([south.lengths.c.min, north.lengths.m.min]).toEqual([0, 0]);
  });
});

describe('the system card', () => {
  it('says what the auction says', () => {
    const rows = systemCard()
      .find(({ title }) => title === 'Responding to 1 No Trump')!
      .rows();
    expect(rows.find(({ call }) => call === '4 No Trump')!.meaning).toBe(explained('1n p', '4n').meaning);
  });

  it('lists only calls that the system uses, each once', () => {
    for (const example of examples()) {
      const { situation, calls } = readExample(example);
      const agreed = meaningsIn(situation)
        .flat()
        .map(({ call }) => call);
      expect(
        calls.filter((call) => !agreed.includes(call)),
        example[0],
      ).toEqual([]);
    }
    for (const section of systemCard()) {
      const [title, rows] = [section.title, section.rows()];
      expect(new Set(rows.map(({ call }) => call)).size, title).toBe(rows.length);
      for (const { meaning } of rows) expect(meaning, title).not.toMatch(/undefined|NaN/);
    }
  });
});
