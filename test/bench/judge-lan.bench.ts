// LAN's judge, on first hands with the player in one seat and normal bots in the other three.
// NIBBLE_DEALS sets the number of hands judged for each player, and NIBBLE_FIRST_DEAL where they start.
import { sum } from '../../src/engine/sum';
import { bundledScript } from './bundled-script';
import type * as Hands from './judges/lan-hands';
import { type Decision, judged, reportJudge } from './judges/report';
import { figure, interval95, percentile, target } from './measure';

const JUDGED = Number(process.env.NIBBLE_DEALS ?? 32);
const PLAYED = 6 * JUDGED;
/** Nothing was tuned on these. */
const FIRST_DEAL = Number(process.env.NIBBLE_FIRST_DEAL ?? 800_001);
const TOLERANCE = 25;

const script = await bundledScript('test/bench/judges/lan-hands.ts', 'lan');
const { judge, playHand }: typeof Hands = new Function(`${script}; return lan;`)();

const players = (['random', 'easy', 'normal', 'strong'] as const).map((name) => {
  const hands = Array.from({ length: PLAYED }, (_, index) => playHand(name, FIRST_DEAL + index));
  const rounds = hands.slice(0, JUDGED).map(({ turns, outcome }, index) => {
    // A second seed is spent where it tells most. Random's mistakes are gross and would swamp the rest; strong has few.
    const twice = name === 'easy' || name === 'normal' || index < JUDGED / 4;
    const decisions = turns.map(({ view, move, seed }) => ({ ...judged(judge, view, move, seed, twice), view }));
    return { outcome, decisions, declared: turns.some(({ view }) => view.contract?.declarer === view.seat) };
  });
  return { name, hands, rounds, results: hands.map(({ outcome }) => outcome) };
});
reportJudge('LAN', players, { tolerance: TOLERANCE, digits: 0 });

const [, easy, normal, strong] = players;
for (const [better, worse] of [
  [normal, easy],
  [strong, normal],
]) {
  const gains = better.results.map((result, index) => result - worse.results[index]);
  figure(`LAN, ${better.name} over ${worse.name}, deal by deal`, interval95(gains, 0).text);
}

const decisionsOf = ({ rounds }: (typeof players)[number]) => rounds.flatMap(({ decisions }) => decisions);
const named = ({ first, second }: Decision) => Number(first.isMistake) + Number(second?.isMistake);
const counts = [easy, normal].flatMap(decisionsOf).map(named);
figure(
  'LAN, easy’s and normal’s mistakes agreed on',
  `${sum(counts.filter((count) => count === 2))} of ${sum(counts)}`,
);
const calls = decisionsOf(normal).filter(({ view }) => view.phase === 'auction');
figure(
  'LAN, the system’s calls called mistakes',
  `${calls.filter(({ first }) => first.isMistake).length} of ${calls.length}`,
);

// The bands above rest on few hands, so one call and one card are judged in each of the hands that strong played.
for (const [phase, kind] of [
  ['auction', 'call'],
  ['play', 'card'],
]) {
  const misses = strong.hands.flatMap(({ turns, outcome }) => {
    const some = turns.filter(({ view }) => view.phase === phase);
    if (some.length === 0) return [];
    // Which one must not hang on how the hand went on: the first call, and the first card that offers a choice.
    const [{ view, move, seed }] = some;
    return [outcome - judged(judge, view, move, seed, false).first.played.value];
  });
  const { low, high, text } = interval95(misses, 0);
  const label = `LAN: what strong gets beyond its first ${kind}’s value comes within ${TOLERANCE} of 0`;
  target(label, text, low <= TOLERANCE && high >= -TOLERANCE);
}

const rounds = players.flatMap((player) => player.rounds);
for (const [which, some] of [
  ['a hand', rounds],
  ['a hand as declarer', rounds.filter(({ declared }) => declared)],
] as const) {
  const seconds = some.map(({ decisions }) => sum(decisions.map(({ ms }) => ms)) / 1000);
  const slow = percentile(seconds, 0.9);
  const measured = `${slow.toFixed(1)} s, and ${Math.max(...seconds).toFixed(1)} s at most (n = ${some.length})`;
  target(`LAN: judging ${which} takes at most 20 s at the 90th percentile`, measured, slow <= 20);
}
