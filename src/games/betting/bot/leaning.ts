import type { Advice, Style } from '../../../engine/brain';
import type { Random } from '../../../engine/random';
import type { BettingView } from '../view';

/** By the share of hands beaten. Nobody grows bold with less than the first, or shy with more than the last. */
const FAIR = 0.5;
const GOOD = 0.7;
const GREAT = 0.95;

/** What a bot of this style does in place of its usual bet, if it leans this time. `share` is dear, and seldom needed. */
export function leaning(
  { toCall, raisePrice }: BettingView,
  usual: Advice['move'],
  { looseness = 0, boldness = 0 }: Style,
  share: () => number,
  random: Random,
): Advice | undefined {
  const [stay, raise] = toCall > 0 ? ['call', 'raise'] : ['check', 'bet'];
  if (usual === 'fold') return random() < looseness ? { move: stay, why: 'It may yet win.' } : undefined;
  if (usual === raise)
    return random() < -boldness && share() < GREAT ? { move: stay, why: 'A bet might lose more.' } : undefined;
  if (toCall > 0 && random() < -looseness && share() < GOOD) return { move: 'fold', why: 'Wait for a better hand.' };
  // With no bar higher for a raise, two bold bots would raise each other to the cap.
  if (raisePrice !== null && random() < boldness && share() > (toCall > 0 ? GOOD : FAIR))
    return { move: raise, why: 'Put the others to the test.' };
  return undefined;
}
