import { seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games/catalog';
import { Phone } from '../browser/support/phone';
import { dieInPlay } from '../browser/support/sudden-death';
import { figure, target } from './measure';

const KILLS = 100;

const phone = await Phone.start();
await phone.setSettings({ pace: 'fast', reducedMotion: true });
let survived = 0;
let moves = 0;
for (let kill = 0; kill < KILLS; kill++) {
  const { id } = GAMES[kill % GAMES.length];
  try {
    moves += await dieInPlay(phone, id, seededRandom(kill + 1, 1));
    survived++;
  } catch (error) {
    figure(`kill ${kill + 1}, in ${id}`, String(error));
  }
}
target(
  'opens at a position really reached, with no completed save missing',
  `${survived} of ${KILLS}`,
  survived === KILLS,
);
figure('moves into the game, on average', (moves / survived).toFixed(1));
await phone.stop();
