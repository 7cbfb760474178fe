import { expect } from '@playwright/test';
import type { Phone } from '../support/phone';

export const PLAYABLE = '[data-card][tabindex="0"]';

/** Varies with the move's number, since a player who repeats a failed ask can make a game last for ever. */
export const varied = (played: number, count: number) => Math.floor((((played + 1) * 0.6180339887) % 1) * count);

/** Asks a seat for a card, by two taps, or three with a critter. */
export async function takeTurn(phone: Phone) {
  const { page } = phone;
  const played = await phone.played();
  const cards = page.locator(PLAYABLE);
  await cards.first().waitFor();
  await phone.tap(cards.nth(varied(played, await cards.count())));
  const seats = page.locator('.place.lit');
  await seats.first().waitFor();
  const seat = seats.nth(varied(played * played, await seats.count()));
  const isCritter = (await seat.getAttribute('data-move')) === null;
  await phone.tap(seat);
  if (isCritter) await phone.tap('dialog .lacked');
  await expect.poll(() => phone.played(), { intervals: [20] }).toBeGreaterThan(played);
}
