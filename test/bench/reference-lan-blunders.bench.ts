import { moveIn, positionsIn } from '../games/lan/play/positions';
import { referenceFile, target } from './measure';

const SEEDS = [1, 2, 3];

const file = referenceFile('data/lan-blunders.jsonl');
const positions = file ? positionsIn(file) : [];

for (const kind of new Set(positions.map((position) => position.kind))) {
  const ofKind = positions.filter((position) => position.kind === kind);
  for (const level of ['normal', 'strong'] as const) {
    const failed = ofKind.filter((position) =>
      SEEDS.some((seed) => !position.acceptable.includes(moveIn(position, level, seed))),
    );
    const measured = `${ofKind.length - failed.length} of ${ofKind.length}`;
    target(`positions in which ${level} avoids the blunder ${kind}`, measured, failed.length === 0);
    for (const { deal } of failed) console.log(`         deal ${deal}`);
  }
}
