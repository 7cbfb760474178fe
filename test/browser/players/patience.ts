import { expect } from '@playwright/test';
import { loadGame } from '../../../src/games/catalog';
import type { Offer } from '../../../src/table/offers';
import { after } from '../../support/play';
import { type Phone, place } from '../support/phone';

/** The state of the game on screen, worked out from its stored moves. */
export async function stateOf<State>(phone: Phone) {
  const record = await phone.record();
  const game = await loadGame(record.game);
  return after(game, game.start(record), ...record.moves.slice(0, record.cursor)) as State;
}

export const gripOf = ({ grip, cards }: Offer) => `[data-id="${grip ?? cards[0]}"]`;

/** Makes an offer's move by taps where a tap leads there, or else by a drag. */
export async function take(phone: Phone, offer: Offer) {
  const before = await phone.played();
  const tapMakes = await phone.page.locator(gripOf(offer)).getAttribute('data-move');
  if (tapMakes !== null && tapMakes !== offer.move) await phone.drag(gripOf(offer), place(offer.target));
  else await phone.tap(gripOf(offer));
  if (tapMakes === null) await phone.tap(`${place(offer.target)}.lit`);
  await expect(phone.page.locator('[data-game]')).not.toHaveAttribute('data-played', String(before));
}

/** Asks for a hint, and makes the move that it points out. */
export async function followHint(phone: Phone) {
  const before = await phone.played();
  await phone.tap(phone.button('Hint'));
  const target = await phone.page.locator('.place.hinted').getAttribute('data-place');
  const hinted = phone.page.locator('.card.hinted');
  const [grip] = (await hinted.count()) > 0 ? [await hinted.first().getAttribute('data-id')] : [target];
  await phone.drag(`[data-id="${grip}"]`, place(target!));
  await expect(phone.page.locator('[data-game]')).not.toHaveAttribute('data-played', String(before));
}
