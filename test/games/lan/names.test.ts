import { afterEach, expect, test } from 'vitest';
import { namesOf } from '../../../src/engine/words';
import { legalCalls } from '../../../src/games/lan/auction';
import { explainCall, systemCard } from '../../../src/games/lan/bot/bidding';
import { brain } from '../../../src/games/lan/bot/brain';
import { claim } from '../../../src/games/lan/claim';
import { cardName, followSetting, inNames } from '../../../src/games/lan/names';
import { explainScore, headline } from '../../../src/games/lan/narrate';
import { rules, whyNotCard } from '../../../src/games/lan/rules';
import { scoreContract } from '../../../src/games/lan/scoring';
import { lesson } from '../../../src/games/lan/screen/lesson';
import { after } from '../../support/play';

const HEXADEC_WORDS = /\b(Chips?|Mouse|Mice|CRTs?|RAMs?|Zips?|[Mm]ajor slam|Hostile)\b/;
const BRIDGE_WORDS = /\b(Clubs?|Diamonds?|Hearts?|Spades?|Aces?|King|Queen|Jack|([Ss]mall|[Gg]rand) slam)\b/;
const names = namesOf(['You', 'Ada', 'Bob', 'Cy'], 0);

afterEach(() => followSetting(() => false));

/** All that can be said in one hand, and the states that it went through. */
function handOf(deal: number, bridgeNames: boolean) {
  const said: string[] = [];
  const states = [rules.start({ deal })];
  for (let state = states[0]; state.phase === 'auction' || state.phase === 'play'; states.push(state)) {
    const view = rules.view(state, rules.toAct(state)!);
    const { move, why } = brain.advise(view, {
      level: view.phase === 'play' ? 'easy' : 'normal',
      seed: 1,
      bridgeNames,
    });
    if (view.phase === 'auction')
      said.push(...legalCalls(view).map((call) => explainCall(view, view.calls.length, call).meaning));
    else said.push(...view.hand.flatMap((card) => whyNotCard(view, card) ?? []));
    if (view.seat === view.contract?.declarer) said.push(claim(view).why);
    state = after(rules, state, move!);
    const seen = rules.view(state, 0);
    said.push(why, headline(seen, names, names), ...rules.narrate(seen, names, names));
  }
  return { said, states };
}

test.each([
  { bridge: true, own: BRIDGE_WORDS, other: HEXADEC_WORDS },
  { bridge: false, own: HEXADEC_WORDS, other: BRIDGE_WORDS },
])('with bridge’s names $bridge, no sentence has one of the other names', ({ bridge, own, other }) => {
  followSetting(() => bridge);
  const slams = [7, 8].flatMap((level) =>
    scoreContract({ level, strain: 'r', declarer: 0, doubling: 'undoubled' }, 16, false),
  );
  const sources = [
    [2, 561, 832].flatMap((deal) => handOf(deal, bridge).said),
    systemCard().flatMap(({ title, rows }) => [title, ...rows().flatMap(({ call, meaning }) => [call, meaning])]),
    lesson.steps.map(({ text }) => text),
    slams.map(({ reason }) => explainScore(reason)),
  ];
  for (const sentences of sources) {
    expect(sentences.filter((text) => other.test(text))).toEqual([]);
    expect(sentences.some((text) => own.test(text))).toBe(true);
  }
});

test('the names change no move and no state', () => {
  expect(inNames(true, () => handOf(832, true).states)).toEqual(handOf(832, false).states);
});

test('a brain answers in the names that it is asked for, and leaves the others in force', () => {
  const view = rules.view(rules.start({ deal: 832 }), 0);
  expect(brain.advise(view, { level: 'normal', seed: 1, bridgeNames: true }).why).toContain('Spades');
  expect(cardName('0r')).toBe('Zip of RAMs');
});

test('an honour keeps its index, and the A is no ace', () => {
  expect(inNames(true, () => ['0r', 'Et', 'Dt', 'Ac'].map(cardName))).toEqual([
    'Ace (0) of Spades',
    'Queen (E) of Hearts',
    'Queen (D) of Hearts',
    'A of Clubs',
  ]);
});
