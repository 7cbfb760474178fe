// `npx tsx test/tools/betting-networks.ts <game> <hands>` trains a betting game's strong bot by self-play.
import { seededRandom } from '../../src/engine/random';
import { hexadecimalDealer } from './betting/hexadecimal-dealer';
import { inputOutputDealer } from './betting/input-output-dealer';
import { train } from './betting/self-play';
import { writeTrained } from './betting/write';

const [game, hands] = process.argv.slice(2);
const dealerOf = { 'input-output': inputOutputDealer, hexadecimal: hexadecimalDealer }[game];
if (!dealerOf || !(Number(hands) >= 1000))
  throw new Error('Name the game, input-output or hexadecimal, and a number of hands from 1000 up.');

const random = seededRandom(1);
const networks = train(dealerOf(random), Number(hands), random);
writeTrained(`src/games/${game}/bot/networks.ts`, `betting-networks.ts ${game} ${hands}`, 'NETWORKS', networks);
