// The normal and strong bots over again, on a quick table and with rougher odds.
import type { Seat } from '../../../engine/game';
import { ANY_CRITTER } from '../bot/memory';
import { AS_GOOD_AS_SURE, FULL_DRAW, LOW_DRAW, type Traits } from '../bot/prospects';
import { BOOK_KINDS, BOOK_SIZE, isCritter, lacks, lowest, type QuickTable, ROW } from './quick-table';

/** Far more than any game between bots has taken. */
const MOST_ASKS = 400;
/** Outweighs any count of cards. */
const DECISIVE = 100;
/** What an unseen card counts for, where its holder has let the kind go by. */
const DOUBTED = 0.1;
/** About what strong gives to showing a card that a rival is sure to take. */
const BAIT = 9;

const shares = new Float64Array(6);
const chances = new Float64Array(6);

function power(base: number, exponent: number): number {
  let result = 1;
  for (let times = 0; times < exponent; times++) result *= base;
  return result;
}

export class Playout {
  private dice = 0;
  private top = 0;
  private target: Seat = 0;
  private kind = 0;

  /** `weights` are strong's, with none left out. */
  constructor(
    private readonly table: QuickTable,
    private readonly own: Seat,
    private readonly weights: Traits,
  ) {}

  /** The own seat's share of the win, playing on as strong does against normal rivals. */
  finish(seed: number): number {
    const { table, own } = this;
    this.dice = seed;
    for (let asks = 0; !table.winners && asks < MOST_ASKS; asks++) {
      this.top = -Infinity;
      if (table.toAct === own) this.chooseByOdds();
      else this.chooseByRule();
      table.ask(this.target, this.kind);
    }
    let sharers = 0;
    for (let seats = table.winners; seats; seats &= seats - 1) sharers++;
    return sharers && ((table.winners >> own) & 1) / sharers;
  }

  private get isHoldingBack(): boolean {
    return this.table.isRace && this.table.seats === 2 && this.table.drawSize > 0;
  }

  /** Ties go by the dice. */
  private consider(target: Seat, kind: number, score: number): void {
    this.dice = (Math.imul(this.dice, 1_664_525) + 1_013_904_223) | 0;
    const shaken = score + (this.dice >>> 8) * 1e-12;
    if (shaken <= this.top) return;
    this.top = shaken;
    this.target = target;
    this.kind = kind;
  }

  private chooseByRule(): void {
    const { table, isHoldingBack } = this;
    const { toAct: seat, held, shown, shownKinds, sizes, seats } = table;
    const wanted = table.askable(seat) & ~(table.heldKinds[seat] & ANY_CRITTER);
    for (let target = 0; target < seats; target++)
      for (let kinds = target === seat ? 0 : wanted & shownKinds[target]; kinds; kinds &= kinds - 1) {
        const kind = lowest(kinds);
        const lacking = lacks(held, seat * ROW, kind);
        if (!isHoldingBack || shown[target * ROW + kind] >= lacking)
          this.consider(target, kind, BOOK_SIZE[kind] - lacking);
      }
    if (this.top > -Infinity) return;
    for (let target = 0; target < seats; target++) {
      if (target === seat || sizes[target] === 0) continue;
      const open = table.mayHold(target);
      for (let kinds = wanted; kinds; kinds &= kinds - 1) {
        const kind = lowest(kinds);
        const hope = (open >> kind) & 1 ? 2 * DECISIVE : 0;
        let score: number;
        if (isHoldingBack) score = -lacks(held, seat * ROW, kind) - ((shownKinds[target] >> kind) & 1) * DECISIVE;
        else if (table.isRace) score = hope + sizes[target] - ((shownKinds[seat] >> kind) & 1) * DECISIVE;
        else if (seats === 2) score = hope + this.room(target, kind);
        else score = hope + BOOK_SIZE[kind] - lacks(held, seat * ROW, kind);
        this.consider(target, kind, score);
      }
    }
  }

  /** How many of the seat's unseen cards are likely to be able to be of the kind. */
  private room(seat: Seat, kind: number): number {
    const { unseen, drawn, doubtedAt, possible } = this.table;
    if (!((possible[seat] >> kind) & 1)) return 0;
    return Math.min(unseen[seat], Math.max(DOUBTED, drawn[seat] - doubtedAt[seat * ROW + kind]));
  }

  private chooseByOdds(): void {
    const { table, own, isHoldingBack } = this;
    const isWaiting = isHoldingBack && table.drawSize % 2 === 0;
    const wanted = table.askable(own) & ~(isWaiting ? 0 : table.heldKinds[own] & ANY_CRITTER);
    for (let kinds = wanted; kinds; kinds &= kinds - 1) this.weighKind(lowest(kinds), isHoldingBack);
    if (table.isRace && table.seats > 2) this.weighBait();
  }

  /**
   * Taking a critter that one holds already has its owner ask for it back, and take both. No trait of strong's says so.
   * If the playouts never did it, a review would charge for the same missed chance at every turn.
   */
  private weighBait(): void {
    const { table, own } = this;
    for (let target = 0; target < table.seats; target++) {
      const bait = table.shownKinds[target] & table.heldKinds[own] & ANY_CRITTER;
      if (bait && target !== own) this.consider(target, lowest(bait), BAIT);
    }
  }

  /** The traits of `bot/prospects.ts`, gathered by what they multiply. */
  private weighKind(kind: number, mayBeHopeless: boolean): void {
    const { table, own, weights: w } = this;
    const { held, shown, sizes, seats, drawSize } = table;
    let unplaced = table.inPlay[kind] - held[own * ROW + kind];
    let room = drawSize;
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== own) unplaced -= shown[seat * ROW + kind];
      const isFull = shown[seat * ROW + kind] === BOOK_SIZE[kind] - 1;
      room += shares[seat] = seat === own || isFull ? 0 : this.room(seat, kind);
    }
    for (let seat = 0; seat < seats; seat++) {
      const hidesCritter = isCritter(kind) && table.hasCritter[seat] && !(table.shownKinds[seat] & ANY_CRITTER);
      if (shares[seat] > 0 && unplaced > 0)
        shares[seat] = Math.min(1, shares[seat] / room + (hidesCritter ? 1 / (3 * unplaced) : 0));
      else shares[seat] = 0;
      chances[seat] = seat !== own && shown[seat * ROW + kind] > 0 ? 1 : 1 - power(1 - shares[seat], unplaced);
    }
    const lacking = lacks(held, own * ROW, kind);
    const holding = BOOK_SIZE[kind] - lacking;
    const isLastCritter = lacking === 1 && held[own * ROW + kind] === 0;
    const tells = (table.shownKinds[own] & BOOK_KINDS[kind]) === 0 && !(isCritter(kind) && table.hasCritter[own]);
    const telling = w.tells + (holding === 2 ? w.tellsOfTwo : holding > 2 ? w.tellsOfMore : 0);
    const forKind =
      (tells ? telling + w.tellsEarly * Math.min(1, drawSize / FULL_DRAW) : 0) +
      (lacking === 1 ? w.lacksOne : lacking === 2 ? w.lacksTwo : 0) +
      (BOOK_SIZE[kind] === 6 ? w.longBook : BOOK_SIZE[kind] === 2 ? w.shortBook : 0);
    const forChance =
      w.chance +
      (tells ? w.tellsAndGains : 0) +
      (drawSize < LOW_DRAW ? w.chanceLate : 0) +
      (isCritter(kind) ? (isLastCritter ? w.makesBook : w.gainsCritter) : 0) +
      w.chanceWithDraw * (1 - power(room && 1 - drawSize / room, unplaced));
    const forSure = w.sure + (unplaced === 0 ? w.sureOfBook : tells ? w.tellsForPart : 0);
    for (let target = 0; target < seats; target++) {
      if (target === own || sizes[target] === 0) continue;
      const chance = chances[target];
      const known = shown[target * ROW + kind];
      let noRival = 1;
      for (let seat = 0; seat < seats; seat++) if (seat !== target) noRival *= 1 - chances[seat];
      const score =
        forKind +
        chance * (forChance + (sizes[target] <= Math.max(1, known) ? w.emptiesTarget : 0)) +
        (isCritter(kind) ? 0 : w.makesBook * power(shares[target], lacking - known)) +
        (chance > AS_GOOD_AS_SURE ? forSure : 0) +
        (1 - noRival) * (chance * w.chanceWithRival + (tells ? w.rivalLearns : w.rivalKnows));
      this.consider(target, kind, chance > 0 || mayBeHopeless ? score : score - DECISIVE);
    }
  }
}
