import { declarerLeads } from './declarer-lead';
import { defenderLeads } from './defender-lead';
import { follow } from './follow';
import { type CardAdvice, type Holding, type Knowledge, trickSoFar } from './knowledge';
import { ruffOrDiscard } from './ruff';
import { smallCard } from './signals';
import { makingPlay, settingPlays } from './sure';

export interface Options {
  /** The best first. There is always one. */
  readonly plays: readonly CardAdvice[];
  /** The cards that may be played instead. */
  readonly allowed: Holding;
  /** Whether the first play reaches the side's goal, however the cards lie. */
  readonly isSure: boolean;
}

/** The plays that the rules of thumb suggest, the best first. */
function playsByRule(known: Knowledge): CardAdvice[] {
  if (known.trick.cards.length === 0) return known.declaring ? declarerLeads(known) : defenderLeads(known);
  const { led } = trickSoFar(known);
  if (known.holding(known.seat, led).length === 0) return ruffOrDiscard(known);
  return [follow(known), smallCard(known, led, 'Play small, and keep the higher cards for later.')];
}

/** A sure way to the goal comes before the rules of thumb, and a defender who has one takes no other. */
export function optionsOf(known: Knowledge): Options {
  const plays = playsByRule(known);
  const setting = settingPlays(known, plays);
  if (setting.length > 0) return { plays: setting, allowed: setting.map(({ card }) => card), isSure: true };
  const making = makingPlay(known, plays);
  return { plays: making ? [making, ...plays] : plays, allowed: known.legal, isSure: making !== undefined };
}
