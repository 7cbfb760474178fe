import { type HexCard } from '../../../cards/hexadec';
import type { Comparison } from '../../../engine/judge';
import { seededRandom } from '../../../engine/random';
import { sum } from '../../../engine/sum';
import { bidName } from '../auction';
import { describeCard } from '../bot/play/describe';
import type { Knowledge } from '../bot/play/knowledge';
import { cardName } from '../names';
import { allLayouts, freshLayouts, startCounter } from './counts';

const LAYOUTS = 48;

export function explainCard(known: Knowledge, { played, better, seed }: Comparison): string {
  const imagined = freshLayouts(known, seededRandom(seed));
  const all =
    allLayouts(known) ?? Array.from({ length: LAYOUTS }, () => ({ hands: imagined.next().value, chance: 1 / LAYOUTS }));
  const counter = startCounter(known);
  const counts = all.map(({ hands }) => counter.count(hands, [better, played]));
  const mean = (figure: (tricks: readonly number[]) => number): number =>
    sum(all.map(({ chance }, at) => chance * figure(counts[at])));
  const [good, bad] = [0, 1].map((index) => Math.round(10 * mean((tricks) => Number(tricks[index] >= known.needed))));
  const the = (card: HexCard): string => `the ${cardName(card)}`;
  const goal = `${known.declaring ? 'makes' : 'beats'} ${bidName(known.contract)}`;
  const result =
    good > bad
      ? `${goal} about ${good} times in 10, and ${the(played)} ${bad}`
      : `takes ${mean(([one, other]) => one - other).toFixed(1)} tricks more than ${the(played)}, on average`;
  return `${describeCard(known, better)}: ${the(better)} ${result}.`;
}
