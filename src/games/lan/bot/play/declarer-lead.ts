import { type HexCard, type Suit, SUITS, suitOf } from '../../../../cards/hexadec';
import type { Seat } from '../../../../engine/game';
import { counted } from '../../../../engine/words';
import { cardsOfSuit } from '../../cards';
import { suitName } from '../../names';
import { leftOf, partnerOf } from '../../seats';
import { describeCard } from './describe';
import { finesseCard } from './finesse';
import {
  above,
  bestFirst,
  canRuff,
  enemyCanRuff,
  equals,
  type Holding,
  lowest,
  masters,
  type CardAdvice,
  type Rated,
  type Knowledge,
  suitsHeld,
} from './knowledge';
import { combined, enemyRounds, likelyTricks, ourRounds, sureTricks, topTricks } from './suit-value';

/** The suit in the hand on lead, and in the one opposite. */
const holdings = (known: Knowledge, suit: Suit | undefined): [Holding, Holding] => [
  known.holding(known.seat, suit),
  known.holding(partnerOf(known.seat), suit),
];

/** The lead that takes a top trick in the suit, the short hand's honours first so as not to block it. */
function cashingCard(known: Knowledge, suit: Suit): HexCard {
  const [own, opposite] = holdings(known, suit);
  const [ownTops, oppositeTops] = [own, opposite].map((cards) => masters(cards, known.enemy(suit)));
  const across = oppositeTops.length > 0 && (ownTops.length === 0 || opposite.length < own.length);
  return across || ownTops.length === 0 ? lowest(own) : own[0];
}

/** A safe lead to a winner in the other hand, in any suit but this. */
function crossing(known: Knowledge, avoid: Suit, purpose: string): Rated | undefined {
  const entries = suitsHeld(known).flatMap((suit) => {
    const [own, opposite] = holdings(known, suit);
    const tops = masters(opposite, known.enemy(suit));
    if (suit === avoid || tops.length === 0 || enemyCanRuff(known, suit)) return [];
    // The third hand must want to win: not to leave a winner alone, nor to finesse.
    const tempted = finesseCard(known, suit, cardsOfSuit([...opposite, lowest(own)], suit), known.enemy(suit));
    if (above(lowest(own), known.enemy(suit)) === 0 || tempted) return [];
    const merit = masters(combined(known, suit), known.enemy(suit)).length;
    // At no trump a suit's only stopper is too dear an entry.
    return known.trump || merit > 1 ? [{ card: lowest(own), why: `Cross to the other hand, ${purpose}.`, merit }] : [];
  });
  return entries.length > 0 ? { ...bestFirst(entries)[0], merit: 0 } : undefined;
}

/** How to play a suit for tricks, with more merit if that keeps the lead. `aim` is such as "to draw trumps". */
function tackle(known: Knowledge, suit: Suit, aim: string): Rated | undefined {
  const [own, opposite] = holdings(known, suit);
  const [enemy, name] = [known.enemy(suit), suitName(suit)];
  if (own.length === 0) return crossing(known, suit, aim);
  const ours = combined(known, suit);
  const tops = masters(ours, enemy);
  const finesse = finesseCard(known, suit, ours, enemy);
  const top = cashingCard(known, suit);
  const how = above(top, enemy) === 0 ? `Play ${name} from the top` : `Lead to the other hand’s top ${name}`;
  const cash = { card: top, why: `${how}, ${aim}.`, merit: 2 };
  if (tops.length > 0 && (!finesse || tops.length > 1 || tops.includes(lowest(own)))) return cash;

  const best = ours[tops.length];
  const run = equals(best, ours, enemy);
  const ownRun = run.filter((card) => own.includes(card));
  const towards = { card: lowest(own), why: `Lead towards the other hand’s high ${name}, ${aim}.`, merit: 0 };
  if (tops.length > 0 && opposite.includes(tops[0])) {
    if (ownRun.length > 0 && run.length > 1)
      return { card: ownRun[0], why: `Lead an honour for a finesse, ${aim}.`, merit: 0.5 };
    return ownRun.length === 0
      ? towards
      : { ...cash, why: `Lead to the top card and then back to the honour, ${aim}.`, merit: -0.5 };
  }
  if (tops.length === 0 && run.length > Math.min(2, above(best, enemy))) {
    const fromShortHand = ownRun.length > 0 && (ownRun.length === run.length || own.length <= opposite.length);
    return { card: fromShortHand ? ownRun[0] : lowest(own), why: `Force out the high ${name}, ${aim}.`, merit: -0.5 };
  }
  const solid = own.find((card) => equals(card, ours, enemy).length > 1 && above(card, enemy) < enemy.length);
  const giveUp =
    solid && above(solid, enemy) > 0 && above(solid, enemy) <= 3
      ? { card: solid, why: `Force out the high ${name}, ${aim}.`, merit: -0.5 }
      : { card: lowest(own), why: `Give up a trick in ${name}, ${aim}.`, merit: -2 };
  if (above(best, enemy) > 2) return tops.length > 0 ? cash : giveUp;
  if (ownRun.length < run.length) return towards;
  const cross = opposite.length > 0 ? crossing(known, suit, `to lead ${name} towards the honours here`) : undefined;
  return cross ?? (tops.length > 0 ? cash : giveUp);
}

/** The losers in a side suit that the seat could ruff, once it is void. */
function ruffsFor(known: Knowledge, ruffer: Seat, suit: Suit): number {
  const [short, long] = [ruffer, partnerOf(ruffer)].map((seat) => known.holding(seat, suit).length);
  const losers = long - Math.max(short, masters(combined(known, suit), known.enemy(suit)).length);
  return Math.min(losers, known.holding(ruffer, known.trump).length, Math.ceil(enemyRounds(known, suit)) - short);
}

/** Ruffs, and the leads that prepare them. Those in the short trump hand gain tricks, and come before drawing trumps. */
function ruffingPlays(known: Knowledge, trump: Suit, suit: Suit): Rated[] {
  const { seat } = known;
  const [own, opposite] = holdings(known, suit);
  const ruffer = own.length < opposite.length ? seat : partnerOf(seat);
  const ruffs = ruffsFor(known, ruffer, suit);
  if (ruffs <= 0) return [];
  const [trumps, otherTrumps] = [ruffer, partnerOf(ruffer)].map((at) => known.holding(at, trump).length);
  const drawn = known.enemy(trump).length === 0;
  const canWait = trumps - ruffs >= enemyRounds(known, trump);
  const rounds = Math.min(own.length, opposite.length);
  const risk = enemyCanRuff(known, suit) && (rounds > 0 || canRuff(known, leftOf(ruffer), suit)) ? 6 : 0;
  const merit =
    (trumps > otherTrumps ? 1.5 : drawn ? 5 : canWait ? 4 : 9) +
    (rounds === 0 && own.length > 0 ? 2.5 : -1.6 * rounds) -
    risk;
  const name = suitName(suit);
  const hasTops = masters(combined(known, suit), known.enemy(suit)).length > 0;
  let play: CardAdvice | undefined;
  if (own.length === 0) play = crossing(known, suit, `to ruff ${name} in this one`);
  else if (rounds === 0) play = { card: lowest(own), why: `Ruff a loser in ${name} in the other hand.` };
  else play = { card: hasTops ? cashingCard(known, suit) : lowest(own), why: `Play ${name}, to ruff a later round.` };
  return play ? [{ ...play, merit }] : [];
}

function drawingPlays(known: Knowledge, trump: Suit): Rated[] {
  const enemy = known.enemy(trump);
  const long = ourRounds(known, trump);
  if (enemy.length === 0 || long === 0) return [];
  const play = tackle(known, trump, `to draw trumps (${counted(enemy.length, 'is', 'are')} out)`);
  const onlyMastersOut = above(combined(known, trump)[0], enemy) === enemy.length;
  const inControl = long > enemyRounds(known, trump) || topTricks(known, trump) >= enemy.length;
  return play ? [{ ...play, merit: onlyMastersOut ? 0.5 : play.merit + (inControl ? 7.5 : 2) }] : [];
}

/** Setting the suit up, or else cashing it. `sure` counts the top tricks in every suit. */
function sidePlays(known: Knowledge, suit: Suit, sure: number): Rated[] {
  const [own, opposite] = holdings(known, suit);
  const [enemy, name, tops] = [known.enemy(suit), suitName(suit), topTricks(known, suit)];
  const finesse = finesseCard(known, suit, combined(known, suit), enemy) ? 0.4 : 0;
  const gain = likelyTricks(known, suit, own, opposite) + finesse - tops;
  const risk = enemyCanRuff(known, suit) ? 4 : 0;
  const plays: Rated[] = [];
  const setUp =
    gain > 0.25 ? tackle(known, suit, `to set up tricks in ${own.length === 0 ? name : 'the suit'}`) : undefined;
  if (setUp) plays.push({ ...setUp, merit: setUp.merit + 3 + Math.min(gain, 3) - risk });
  if (own.length === 0) return plays;
  if (tops > 0 && masters(combined(known, suit), enemy).length > 0) {
    const solid = tops >= ourRounds(known, suit);
    const unstopped = SUITS.some((other) => topTricks(known, other) === 0 && enemyRounds(known, other) > 2);
    const urgent = !known.trump && unstopped && sure >= known.needed && known.needed > 0;
    const card = cashingCard(known, suit);
    const others = suitsHeld(known).filter((other) => other !== suit);
    const noEntry = others.every((other) => masters(holdings(known, other)[0], known.enemy(other)).length === 0);
    if (solid && opposite.length === 0 && noEntry && known.enemy(known.trump).length === 0)
      plays.push({ card, why: `Cash the ${name} now: there may be no way back to this hand.`, merit: 9 });
    const cash = above(card, enemy) === 0 ? `Cash the winners in ${name}.` : `Lead to the other hand’s top ${name}.`;
    const why = urgent ? 'Cash the tricks that make the contract.' : cash;
    plays.push({ card, why, merit: (urgent ? 8 : 2) + (solid ? (known.trump ? 3 : 1.5) : 0) - risk });
  }
  return [...plays, { card: lowest(own), why: `${describeCard(known, lowest(own))}.`, merit: -1.5 - risk }];
}

/** The leads worth making from declarer's hand or dummy's, the best first. */
export function declarerLeads(known: Knowledge): CardAdvice[] {
  const { trump } = known;
  const sure = sureTricks(known);
  const sides = SUITS.filter((suit) => suit !== trump);
  const plays = sides.flatMap((suit) => sidePlays(known, suit, sure));
  if (trump) plays.push(...drawingPlays(known, trump), ...sides.flatMap((suit) => ruffingPlays(known, trump, suit)));
  if (trump && known.legal.some((card) => suitOf(card) === trump))
    plays.push({
      card: cashingCard(known, trump),
      why:
        known.enemy(trump).length > 0
          ? 'Play another round of trumps.'
          : 'Play a trump, and make the defenders discard.',
      merit: -0.8,
    });
  return bestFirst(plays);
}
