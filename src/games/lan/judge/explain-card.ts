// What the better card does, from the cards in sight, and then what comes of it on imagined layouts.
import { type HexCard, suitOf } from '../../../cards/hexadec';
import type { Comparison } from '../../../engine/judge';
import { sum } from '../../../engine/sum';
import { percent, whose } from '../../../engine/words';
import { bidName } from '../auction';
import { above, canRuff, enemyCanRuff, type Knowledge, masters, outranks, trickSoFar } from '../bot/play/knowledge';
import { cardName, suitName } from '../names';
import { leftOf, partnerOf } from '../seats';
import { beats } from '../tricks';
import { allLayouts, likelyLayouts, startCounter } from './counts';

const LAYOUTS = 96;
const NODES = 3_000_000;

const the = (card: HexCard): string => `the ${cardName(card)}`;
const isTop = (known: Knowledge, card: HexCard): boolean => above(card, known.enemy(suitOf(card))) === 0;
const isWinner = (known: Knowledge, card: HexCard): boolean => isTop(known, card) && !enemyCanRuff(known, suitOf(card));

const part = (share: number): string => (share < 0.005 ? 'none' : share > 0.995 ? 'all' : percent(share));

function ofLead(known: Knowledge, better: HexCard, played: HexCard, partners: string): string {
  const { trump, declaring } = known;
  const [suit, other, partner] = [suitOf(better), suitOf(played), partnerOf(known.seat)];
  const opposite = masters(known.hands[partner] ? known.holding(partner, suit) : [], known.enemy(suit)).at(0);
  if (suit === other && outranks(played, better)) return `keeps ${the(played)} for a later round`;
  if (suit === other) return isWinner(known, better) ? 'cashes a winner first' : 'leads the suit from higher up';
  if (suit === trump && declaring && known.enemy(trump).length > 0) return 'draws a round of trumps';
  if (isWinner(known, better)) return 'cashes a winner now';
  if (canRuff(known, partner, suit)) return `plays for a ruff in ${partners} hand`;
  if (opposite && !isTop(known, better)) return `leads towards ${the(opposite)}`;
  if (enemyCanRuff(known, other) && !enemyCanRuff(known, suit)) return `avoids a ruff in ${suitName(other)}`;
  if (isWinner(known, played)) return `keeps ${the(played)} for later`;
  return `leaves ${other === trump ? 'trumps' : `the ${suitName(other)}`} alone`;
}

function ofReply(known: Knowledge, better: HexCard, played: HexCard, partners: string): string {
  const { led, winning, ours } = trickSoFar(known);
  const [takes, took] = [better, played].map((card) => beats(card, winning, known.contract.strain));
  const [suit, other, next] = [suitOf(better), suitOf(played), leftOf(known.seat)];
  const isLast = known.trick.cards.length === 3;
  const wins = isLast || known.hands[next] ? 'wins' : 'should win';
  const holds = (card: HexCard): boolean =>
    isLast || (suitOf(card) === led && above(card, known.holding(next, led)) === 0 && !canRuff(known, next, led));
  if (took && !takes)
    return ours
      ? `lets ${partners} ${cardName(winning)} ${isLast ? 'win' : 'run'}, and keeps ${the(played)}`
      : `${suit === led ? 'ducks' : 'saves a trump'}, keeping ${the(played)} for later`;
  if (takes && (!took || outranks(better, played))) {
    if (suit !== led) return took ? 'ruffs higher' : `${suitOf(winning) === led ? '' : 'over'}ruffs ${the(winning)}`;
    if (ours && holds(winning)) return `overtakes ${the(winning)}, to lead from this hand`;
    if (holds(better) && !(took && holds(played))) return `${wins} this trick`;
    return took || ours ? 'puts up a higher card' : `covers ${the(winning)}`;
  }
  if (suit === other && outranks(better, played)) return `unblocks, keeping ${the(played)}`;
  if (takes)
    return `${holds(better) ? `${wins} more cheaply` : `also beats ${the(winning)}`}, and keeps ${the(played)}`;
  if (other === known.trump && other !== led) return 'saves a trump';
  if (isWinner(known, played)) return `keeps ${the(played)}, a winner`;
  return suit === other ? `keeps ${the(played)} for later` : `keeps the length in ${suitName(other)}`;
}

/** The tricks after each card, and how likely the layout is. */
function countsOf(known: Knowledge, cards: readonly HexCard[], seed: number): { tricks: number[]; chance: number }[] {
  const counter = startCounter(known);
  const all = allLayouts(known);
  if (all) return all.map(({ hands, chance }) => ({ tricks: counter.count(hands, cards), chance }));
  const imagined = likelyLayouts(known, seed);
  const counts: number[][] = [];
  while (counts.length < LAYOUTS && counter.nodes() < NODES) counts.push(counter.count(imagined.next().value, cards));
  return counts.map((tricks) => ({ tricks, chance: 1 / counts.length }));
}

function ofResult(known: Knowledge, { played, better, seed }: Comparison): string {
  const counts = countsOf(known, [better, played], seed);
  const mean = (figure: (good: number, bad: number) => number | boolean): number =>
    sum(counts.map(({ tricks, chance }) => chance * Number(figure(tricks[0], tricks[1]))));
  const [reaches, reached] = [mean((good) => good >= known.needed), mean((_, bad) => bad >= known.needed)];
  const [gain, more, fewer] = [mean((a, b) => a - b), mean((a, b) => a > b), mean((a, b) => a < b)];
  // The contract is the point where it accounts for a fair part of the tricks gained.
  if (reaches - reached > Math.max(0.02, more / 3)) {
    const fate = `${bidName(known.contract)} then ${known.declaring ? 'makes' : 'goes down'}`;
    return `${fate} on ${part(reaches)} of the likely layouts, against ${part(reached)} after ${the(played)}`;
  }
  if (gain >= 1.25) return `that gains ${gain.toFixed(1)} tricks on average`;
  const risk = fewer < 0.03 ? '' : `, and loses one on ${part(fewer)}`;
  return `that gains a trick on ${part(more)} of the likely layouts${risk}`;
}

export function explainCard(known: Knowledge, comparison: Comparison): string {
  const { better, played, names } = comparison;
  const partner = partnerOf(known.seat);
  const partners = partner === known.dummy ? 'dummy’s' : whose(names[partner]);
  const deed = (known.trick.cards.length === 0 ? ofLead : ofReply)(known, better, played, partners);
  return `The ${cardName(better)} ${deed}: ${ofResult(known, comparison)}.`;
}
