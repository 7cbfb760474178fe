import type { GameId } from '../../../src/games/catalog';
import type { Phone } from '../support/phone';
import { ARMED } from './betting';
import { PLAYABLE } from './go-access';
import { DECISION } from './lan';

/** What shows on a phone only while it has a decision. */
const DUE: Partial<Record<GameId, string>> = {
  'go-access': PLAYABLE,
  'input-output': ARMED,
  hexadecimal: ARMED,
  lan: DECISION,
};

/** The phone that has a decision, the last of them if several have. Undefined once the game is over. */
export async function whoseTurn<One extends Phone>(phones: One[], game: GameId) {
  for (const giveUpAt = Date.now() + 120_000; Date.now() < giveUpAt;) {
    for (const phone of phones.toReversed()) {
      const { isOver, isDue, played } = await phone.page.evaluate(
        (due) => ({
          isOver: [...document.querySelectorAll('.toolbar .tool')].some((tool) => tool.textContent === 'Result'),
          isDue: document.querySelector(due) !== null,
          played: Number(document.querySelector<HTMLElement>('[data-game]')?.dataset.played),
        }),
        DUE[game]!,
      );
      if (isOver) return undefined;
      if (isDue && played === (await phones[0].played())) return phone;
    }
    await new Promise((done) => setTimeout(done, 40));
  }
  throw new Error('No phone has a decision, and the game is not over.');
}

/** Each phone makes its own decisions by touch, so many in all or else to the end. The host's is the first. */
export async function playTogether(phones: Phone[], game: GameId, decisions = Infinity) {
  const { takeTurn }: { takeTurn: (phone: Phone) => Promise<void> } = await import(`./${game}.ts`);
  for (let made = 0, phone; made < decisions && (phone = await whoseTurn(phones, game)); made++) await takeTurn(phone);
}
