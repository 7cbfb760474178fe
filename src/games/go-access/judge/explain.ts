import type { Comparison } from '../../../engine/judge';
import { percent, whom, whose } from '../../../engine/words';
import { bookName, bookOfKind, kindName } from '../books';
import { indexOfKind, recall } from '../bot/memory';
import { estimate } from '../bot/odds';
import { type Prospect, traitsOf } from '../bot/prospects';
import { legalAsks } from '../rules';
import { askMove, type View } from '../state';

/** A difference between two chances that is worth a word. */
const MARKED = 0.15;

const chanceInWords = (chance: number): string =>
  chance === 1 ? 'for certain' : `about ${percent(chance)} of the time`;

const works = (chance: number): string => (chance === 0 ? 'must fail' : `works ${chanceInWords(chance)}`);

const thirdHolds = (chance: number): string =>
  chance === 1 ? 'a player who is known to hold some' : `the chance is about ${percent(chance)} that another player`;

/** The first difference between the two asks that tells for the better one. */
export function explain(view: View, { played, better, names }: Comparison): string {
  const memory = recall(view);
  const odds = estimate(view, memory);
  const asks = legalAsks(view);
  const [yours, best] = [played, better].map((move): Prospect => {
    const ask = asks.find(({ target, kind }) => askMove(target, kind) === move) ?? asks[0];
    return { ask, traits: traitsOf(view, memory, odds, ask) };
  });
  const [you, it] = [yours.traits, best.traits];
  const asking = ({ ask }: Prospect): string => `${whom(names[ask.target])} for ${kindName(ask.kind)}`;
  const bookOf = ({ ask }: Prospect): string => bookName(bookOfKind(ask.kind));
  const isRace = view.win === 'out';
  const isKnown = memory.dossiers[best.ask.target].shown[indexOfKind(best.ask.kind)] > 0;

  if (isRace && you.emptiesTarget - it.emptiesTarget > MARKED && view.books[yours.ask.target].length > 0)
    return `Asking ${asking(yours)} takes ${whose(names[yours.ask.target])} last card ${chanceInWords(you.emptiesTarget)}, and an empty hand wins.`;
  if (isRace && it.gainsCritter > MARKED && view.hand.includes(best.ask.kind))
    return `Asking ${asking(best)}, which you hold already, baits a rival to ask for them back and take yours too.`;
  if (it.makesBook - you.makesBook > MARKED)
    return `Asking ${asking(best)} makes your book of ${bookOf(best)} ${chanceInWords(it.makesBook)}, and you would ask again.`;
  if (isRace && you.chance - you.makesBook - it.chance > MARKED)
    return `Asking ${asking(yours)} brings cards ${chanceInWords(you.chance)}: that shortens a rival’s hand and, short of a book, lengthens yours.`;
  if (isRace && it.rivalLearns - you.rivalLearns > MARKED)
    return `Asking ${asking(best)} shows the table your ${bookOf(best)}, and ${thirdHolds(it.rivalLearns)} can take them off your hands.`;
  if (it.chance - you.chance > MARKED) {
    const lead = isKnown
      ? `The asks so far show that asking ${asking(best)} cannot fail`
      : `Asking ${asking(best)} ${works(it.chance)}`;
    return `${lead}, while asking ${asking(yours)} ${works(you.chance)}.`;
  }
  if (!isRace && you.rivalLearns - it.rivalLearns > MARKED)
    return `Asking ${asking(yours)} shows the table your ${bookOf(yours)}, and ${thirdHolds(you.rivalLearns)} can take them from you.`;
  if (isRace && it.tells > you.tells)
    return `The table knows of your ${bookOf(yours)} already; asking ${asking(best)} shows it ${bookOf(best)} to take off your hands.`;
  if (bookOf(yours) === bookOf(best))
    return `The book was right, but asking ${asking(best)} ${works(it.chance)}, while asking ${asking(yours)} ${works(you.chance)}.`;
  return `Asking ${asking(best)} ${works(it.chance)}, and your ${bookOf(yours)} can wait better than your ${bookOf(best)}.`;
}
