// NIBBLE_GAME picks one game, and NIBBLE_SCALE sets the length.
import { sum } from '../../src/engine/sum';
import type { Critic } from '../../src/engine/judge';
import type * as JudgedHands from './betting/judged-hands';
import { bundledScript } from './bundled-script';
import { judged, reportJudge } from './judges/report';
import { percentile, target } from './measure';

const SCALE = Number(process.env.NIBBLE_SCALE ?? 1);
/** Default matches against three strong bots: those that are judged, those judged with two seeds, and all that are played. */
const MATCHES = {
  'input-output': { judged: { random: 4, easy: 5, normal: 8, strong: 12 }, twice: 4, played: 120 },
  hexadecimal: { judged: { random: 3, easy: 3, normal: 5, strong: 7 }, twice: 2, played: 45 },
};

const script = await bundledScript('test/bench/betting/judged-hands.ts', 'judgedHands');
const { GAMES, playHands }: typeof JudgedHands = new Function(`${script}; return judgedHands;`)();

for (const id of ['input-output', 'hexadecimal'] as const) {
  if (id !== (process.env.NIBBLE_GAME ?? id)) continue;
  const judge: Critic = GAMES[id].judge;
  const sizes = MATCHES[id];
  const seconds: number[] = [];
  const players = (['random', 'easy', 'normal', 'strong'] as const).map((player) => {
    const matches = Array.from({ length: Math.ceil(sizes.played * SCALE) }, (_, index) =>
      playHands(id, { deal: index + 1, seat: index % 4, player, rivals: 'strong', hands: Infinity }),
    );
    const rounds = matches.slice(0, Math.ceil(sizes.judged[player] * SCALE)).flatMap((hands, match) => {
      const twice = match < sizes.twice * SCALE;
      const rounds = hands.map(({ outcome, turns }, hand) => ({
        outcome,
        decisions: turns.map(({ view, move }, turn) =>
          judged(judge, view, move, 1000 * match + 20 * hand + turn, twice),
        ),
      }));
      seconds.push(sum(rounds.flatMap(({ decisions }) => decisions.map(({ ms }) => ms))) / 1000);
      return rounds;
    });
    return { name: player, rounds, results: matches.flat().map(({ outcome }) => outcome) };
  });
  reportJudge(id, players, { tolerance: 1 });
  const [usual, slow, slowest] = [0.5, 0.9, 1].map((share) => percentile(seconds, share));
  target(
    `${id}: nine default games in ten are judged within 20 s`,
    `${slow.toFixed(1)} s at the 90th percentile, median ${usual.toFixed(1)}, most ${slowest.toFixed(1)} (n = ${seconds.length})`,
    slow <= 20,
  );
}
