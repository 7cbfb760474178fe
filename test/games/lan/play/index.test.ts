import { describe, expect, test } from 'vitest';
import { inDeckOrder, suitOf } from '../../../../src/cards/hexadec';
import { seededRandom } from '../../../../src/engine/random';
import { inferHands } from '../../../../src/games/lan/bot/bidding';
import { chooseCard } from '../../../../src/games/lan/bot/play';
import { layouts } from '../../../../src/games/lan/bot/play/imagine';
import { knowledgeOf } from '../../../../src/games/lan/bot/play/knowledge';
import { optionsOf } from '../../../../src/games/lan/bot/play/options';
import { claim } from '../../../../src/games/lan/claim';
import { rules } from '../../../../src/games/lan/rules';
import type { LanState, LanView } from '../../../../src/games/lan/state';
import { beats, winnerOf } from '../../../../src/games/lan/tricks';
import { after, randomPlay } from '../../../support/play';
import { afterCalls, hand } from '../support';
import { dealt, ending, playedBy, viewToAct } from './support';

const contracted = (deal: number) => afterCalls(`1${'nrc'[deal % 3]} p p p`, rules.start({ deal }));
const randomStates = (deal: number) => randomPlay(rules, contracted(deal), seededRandom(deal), 63).states;

const ruledCard = (view: LanView) => optionsOf(knowledgeOf(view, view.contract!, view.trick!)).plays[0].card;

function imagined(state: LanState, count: number) {
  const endless = layouts(knowledgeOf(viewToAct(state), state.contract!, state.trick!), seededRandom(1));
  return Array.from({ length: count }, () => endless.next().value);
}

describe('chooseCard', () => {
  test.each([
    ['easy', 10, 0],
    ['normal', 12, 0],
    ['strong', 3, 36],
  ] as const)('%s plays a legal card, with a reason, after any play', (level, deals, from) => {
    for (let deal = 1; deal <= deals; deal++) {
      for (const view of randomStates(deal).slice(from).map(viewToAct)) {
        const { move, why } = chooseCard(view, { level, seed: deal });
        expect(rules.moves(view)).toContain(move);
        expect(why).toMatch(/^[A-Z].{10,220}\.$/);
        expect(why).not.toMatch(/undefined|NaN/);
      }
    }
  });

  test.each(['easy', 'normal'] as const)('%s owes nothing to the seed', (level) => {
    for (const view of randomStates(4).map(viewToAct))
      expect(chooseCard(view, { level, seed: 1 })).toEqual(chooseCard(view, { level, seed: 2 }));
  });

  test('strong keeps nothing from one call to the next', () => {
    const [opening, other] = [0, 30].map((index) => viewToAct(randomStates(5)[index]));
    const [first, , again] = [opening, other, opening].map((view) => chooseCard(view, { level: 'strong', seed: 9 }));
    expect(again).toEqual(first);
  });

  test('has no card out of turn', () => {
    expect(chooseCard(rules.view(contracted(1), 0), { level: 'strong', seed: 1 }).move).toBeUndefined();
  });

  test.each(['easy', 'normal'] as const)('%s, last to play, leaves partner’s winner alone if it can', (level) => {
    let chances = 0;
    for (let deal = 1; deal <= 12; deal++) {
      const states = playedBy([level, level], contracted(deal));
      states.forEach((state, index) => {
        const { trick, contract } = state;
        if (trick?.cards.length !== 3 || winnerOf(trick, contract!.strain) !== (trick.leader + 1) % 4) return;
        const view = viewToAct(state);
        const overtakes = (card: string) => beats(card, trick.cards[1], contract!.strain);
        if (claim(view).accepted || rules.moves(view).every(overtakes)) return;
        chances++;
        expect(overtakes(states[index + 1].tricks.at(-1)!.cards[3])).toBe(false);
      });
    }
    expect(chances).toBeGreaterThan(20);
  });

  test('strong finds the squeeze that the docs show, where the rules would not', () => {
    const cards = [
      'Et 1t 3t 0t 2c 3c Ec Fc Ct 4t 2t Ft Cc 4c 6c Dc Dt 5t 7t 8t 5r Fr 3r 4r 1c 9c Bc 1r',
      '0c 2r 5c Ac 8r 9r 0r 6r 6t 9t 7c 3m Dm Fm 4m 2m 0m 5m 7m 1m Dr 7r Cr Er',
    ];
    const state = after(
      rules,
      afterCalls('1m p 2c p 3c p p p', rules.start({ deal: 25 })),
      ...cards.join(' ').split(' '),
    );
    expect(state.hands.map((held) => held.join(' '))).toEqual(['9m Am Em', 'Cm At Bt', '8c 6m Ar', '8m Bm Br']);
    const view = viewToAct(state);
    expect([ruledCard(view), chooseCard(view, { level: 'strong', seed: 1 }).move]).toEqual(['6m', '8c']);
  });

  test('strong throws a defender in, where the rules would not', () => {
    const state = ending(['0E...1', 'F3...0', '21...2', '.321..'].map(hand), 'n', 0);
    // East has shown out of RAMs and Chips, so West must win the Chip and lead away from the F.
    const shown = [
      ['Dr', 'Cr', 'Br', 'Am'],
      ['Dc', 'Cc', 'Bc', 'Bm'],
    ];
    const others = state.tricks.flatMap(({ cards }) => cards).filter((card) => !shown.flat().includes(card));
    const bySuit = [...'cmtr'].map((suit) => others.filter((card) => suitOf(card) === suit));
    const whole = bySuit.flatMap((cards) => cards.splice(0, cards.length & ~3));
    const played = [...whole, ...bySuit.flat(), ...shown.flat()];
    const tricks = state.tricks.map((trick, index) => ({ ...trick, cards: played.slice(4 * index, 4 * index + 4) }));
    const view = viewToAct({ ...state, tricks });
    expect(ruledCard(view)).not.toBe('1c');
    expect(chooseCard(view, { level: 'strong', seed: 1 }).move).toBe('1c');
  });
});

describe('imagined layouts', () => {
  test('keep the open hands, every card, and every void that has been shown', () => {
    for (const state of [1, 2, 3].flatMap((deal) => randomStates(deal).filter((_, index) => index % 9 === 0))) {
      const view = viewToAct(state);
      const voids = [...state.tricks, state.trick!].flatMap(({ leader, cards }) =>
        cards.flatMap((card, turn) =>
          suitOf(card) === suitOf(cards[0]) ? [] : [[(leader + turn) % 4, suitOf(cards[0])]],
        ),
      );
      for (const hands of imagined(state, 3)) {
        expect(hands[view.seat]).toEqual(view.hand);
        expect(hands.map((cards) => cards.length)).toEqual(view.handSizes);
        expect(inDeckOrder(hands.flat())).toEqual(inDeckOrder(state.hands.flat()));
        for (const [seat, suit] of voids) expect(hands[seat].map(suitOf)).not.toContain(suit);
      }
    }
  });

  const share = (state: LanState, holds: (hands: readonly (readonly string[])[]) => boolean) =>
    imagined(state, 100).filter(holds).length / 100;
  const HANDS = '* FED7.432.9876.DCB21 642.EDC.0FE21.0FE43 0931.765.543.A98765';

  test('follow the auction', () => {
    const state = dealt(HANDS, '1t p p p');
    const { min } = inferHands(state)[0].lengths.t;
    expect(min).toBeGreaterThan(3);
    expect(share(state, (hands) => hands[0].filter((card) => suitOf(card) === 't').length >= min)).toBeGreaterThan(0.9);
  });

  test('give the leader of an honour the next one down', () => {
    expect(share(dealt(HANDS, '1t p p p', 'Fr 2r'), (hands) => hands[1].includes('Er'))).toBeGreaterThan(0.8);
  });

  test('read partner’s signal', () => {
    const [asked, refused] = ['9r', '1r'].map((signal) =>
      share(dealt(HANDS, '1t p p p', `Fr 2r ${signal} 5r`), (hands) => hands[3].includes('0r')),
    );
    expect(asked).toBeGreaterThan(refused + 0.15);
  });
});
