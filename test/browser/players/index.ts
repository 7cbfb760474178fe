import type { GameId } from '../../../src/games/catalog';
import type { Phone } from '../support/phone';

/** Waits until a decision of the player's is due, and makes it by touch. False if the game is over instead. */
export async function playTurn(phone: Phone, game: GameId) {
  const { takeTurn }: { takeTurn: (phone: Phone) => Promise<void> } = await import(`./${game}.ts`);
  const over = phone.button('Result').or(phone.page.getByRole('heading', { name: 'A dead end' }));
  const botsAreDone = phone.page.locator('.toolbar:not(:has([aria-disabled="false"] > span:text-is("Skip")))');
  await botsAreDone.waitFor();
  if (await over.first().isVisible()) return false;
  await takeTurn(phone);
  return true;
}
