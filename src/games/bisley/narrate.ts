import { standardName } from '../../cards/standard';
import { counted } from '../../engine/words';
import { cardsInPiles, foundationName, isOver, scoreOf, topOf } from './position';
import type { View } from './state';

function latestInWords({ latest, piles }: View): string {
  if (!latest) return 'Thirteen piles are dealt face up, and the four aces start their foundations.';
  const { card, to } = latest;
  if (to === 'a' || to === 'k') return `The ${standardName(card)} goes to the ${foundationName(to)}.`;
  const [base] = piles[to - 1].slice(-2);
  return `The ${standardName(card)} goes on the ${standardName(base)}.`;
}

export function narrate(view: View): string[] {
  const sentences = [latestInWords(view)];
  if (view.latest) {
    const uncovered = topOf(view, view.latest.from);
    sentences.push(uncovered ? `That uncovers the ${standardName(uncovered)}.` : 'That empties its pile.');
  }
  if (cardsInPiles(view) === 0) sentences.push('Every card is on the foundations: the game is won.');
  else if (isOver(view)) sentences.push(`No move is left, with ${counted(scoreOf(view), 'card')} on the foundations.`);
  return sentences;
}
