// Fits the network that counts tricks for LAN's bidding, and rewrites src/games/lan/bot/simulation/weights.ts. From the
// project's root: `npx tsx test/tools/lan-tricks/index.ts <examples> <epochs> <file>`. The file keeps the solver's
// counts, a byte each, so that another run need not solve them again.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { seededRandom } from '../../../src/engine/random';
import { holdingsOf } from '../../../src/games/lan/bot/simulation/holdings';
import { MOST_STEPS, networkFrom, runNetwork, ZERO_CODE } from '../../../src/games/lan/bot/simulation/network';
import { example, HASTE, solved } from './examples';
import { fit, LAYERS } from './fit';

const [count, epochs] = process.argv.slice(2, 4).map(Number);
const labelFile = process.argv[4];
const HELD_OUT = 4000;

function labelled() {
  for (let index = existsSync(labelFile) ? readFileSync(labelFile).length : 0; index < count; index++)
    appendFileSync(labelFile, Uint8Array.of(solved(example(index), HASTE)));
  return Array.from(readFileSync(labelFile).subarray(0, count), (tricks, index) => {
    const { hands, strain } = example(index);
    return { holdings: holdingsOf(hands), strain, tricks };
  });
}

function spell(weights: Float64Array) {
  const step = Number((Math.max(...weights.map(Math.abs)) / MOST_STEPS).toPrecision(4));
  return {
    step,
    text: Array.from(weights, (each) => String.fromCharCode(ZERO_CODE + Math.round(each / step))).join(''),
  };
}

const examples = labelled();
const fitted = fit(examples.slice(HELD_OUT), epochs, seededRandom(count, epochs));
const spelled = { suit: spell(fitted.suit), deal: spell(fitted.deal), out: spell(fitted.out) };
const lines = LAYERS.map((layer) => {
  const { step, text } = spelled[layer];
  return `  ${layer}: {\n    step: ${step},\n    text: '${text.replaceAll('\\', '\\\\')}',\n  },\n`;
});
const header = `// Written by \`npx tsx test/tools/lan-tricks/index.ts ${count} ${epochs} <file>\`. See network.ts.`;
writeFileSync('src/games/lan/bot/simulation/weights.ts', `${header}\nexport const WEIGHTS = {\n${lines.join('')}};\n`);

for (const [name, network] of Object.entries({ fitted, spelled: networkFrom(spelled) }))
  for (const noTrump of [true, false]) {
    const errors = examples
      .slice(0, HELD_OUT)
      .filter(({ strain }) => (strain === 'n') === noTrump)
      .map(({ holdings, strain, tricks }) => runNetwork(network, holdings, strain, 0).mean - tricks);
    const error = Math.sqrt(errors.reduce((sum, each) => sum + each ** 2, 0) / errors.length);
    console.log(`${name}, ${noTrump ? 'no trump' : 'suits'}: out by ${error.toFixed(3)} tricks on examples held out`);
  }
