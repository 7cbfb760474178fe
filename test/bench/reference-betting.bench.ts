import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { rankHand } from '../../src/games/input-output/ranking';
import { payoutOf } from '../games/betting/support';
import { referenceFile, target } from './measure';

function checkLines(path: string, label: string, agrees: (line: string, index: number, lines: string[]) => boolean) {
  const file = referenceFile(path);
  if (!file) return;
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  const faults = lines.filter((line, index) => !agrees(line, index, lines));
  target(label, `${lines.length - faults.length} of ${lines.length}`, faults.length === 0);
  for (const fault of faults.slice(0, 3)) console.log(`         ${fault}`);
}

checkLines('data/side-pots.jsonl', 'showdowns that pay out as in pokerkit', (line) => {
  const showdown = JSON.parse(line);
  return isDeepStrictEqual(payoutOf(showdown), showdown.payout);
});

function ranked(line: string) {
  const [place, name, cards] = line.split('\t');
  return { place: Number(place), name, found: rankHand(cards.split(' ')) };
}

checkLines('data/ranked-hands.tsv', 'I/O hands with the given class and place', (line, index, lines) => {
  const [hand, before] = [line, lines[Math.max(0, index - 1)]].map(ranked);
  const order = Math.sign(hand.found.strength - before.found.strength);
  return hand.found.name === hand.name && order === Math.sign(hand.place - before.place);
});
