// `npx tsx test/tools/solohex-daily.ts` prints the bitmap in src/games/solohex/daily.ts.
import { rules } from '../../src/games/solohex/rules';
import { solve } from '../../src/games/solohex/solver';

const DEALS = 2048;

const bitmap = Buffer.alloc(DEALS / 8);
for (let index = 0; index < DEALS; index++)
  if (solve(rules.start({ deal: index + 1 }), { nodes: 200_000 }).verdict === 'solved')
    bitmap[index >> 3] |= 1 << (index & 7);
console.log(bitmap.toString('base64'));
