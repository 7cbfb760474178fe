// Takes the pictures for the manifest and the README, from the build in dist/: npx tsx test/tools/screenshots.ts
import { makeGameLink } from '../../src/app/game-link';
import { seatsAgainst, seatsFor } from '../../src/app/players';
import type { Character } from '../../src/engine/cast';
import { isPatience } from '../../src/engine/spec';
import { GAMES, type GameId, loadBrain, loadGame, specOf } from '../../src/games/catalog';
import { Phone, SIZES } from '../browser/support/phone';
import { after } from '../support/play';

/** A deal, and how far into it the picture is taken, at the least, and against whom. */
const SCENES: Partial<Record<GameId, [deal: number, moves: number, rival?: Character]>> = {
  bisley: [230, 14],
  solohex: [468_902, 130],
  'go-access': [5, 30],
  'input-output': [8, 2, 'F'],
  hexadecimal: [3, 12, 'E'],
  lan: [7, 30, 'F'],
};

/** A link to a position that bots have reached, with the player to act. */
async function sceneOf(id: GameId) {
  const [deal, least, rival = 'D'] = SCENES[id] ?? [1, 10];
  const [game, brain] = await Promise.all([loadGame(id), loadBrain(id)]);
  const moves = [];
  for (let state = game.start({ deal }); moves.length < least || game.toAct(state) !== 0;) {
    moves.push(brain.advise(game.view(state, game.toAct(state)!), { level: 'normal', seed: moves.length }).move!);
    state = after(game, state, moves.at(-1)!);
  }
  const spec = specOf(id);
  const seats = isPatience(spec) ? seatsFor(spec, {}) : seatsAgainst(spec, {}, rival);
  return makeGameLink({ game: id, deal, options: {}, moves, seats, at: moves.length });
}

const phone = await Phone.start(SIZES.phone, 2);
async function shoot(name: string) {
  await phone.page.addStyleTag({ content: ':root { --sans: Roboto, system-ui }' });
  await phone.still();
  // The betting buttons take a moment to arm.
  await phone.page.waitForTimeout(1000);
  await phone.page.screenshot({ path: `public/screenshots/${name}.png` });
}

await phone.readyOffline();
await shoot('home');
for (const { id } of GAMES) {
  await phone.open(await sceneOf(id));
  await phone.tap(phone.button('Play from here'));
  await phone.saved();
  await shoot(id);
}
await phone.resize(SIZES.landscape);
await shoot('wide');
await phone.stop();
