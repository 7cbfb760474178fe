import { pick, type Random, randomBelow } from '../../../src/engine/random';
import type { Stage } from '../../../src/games/betting/bot/spot';
import { choicesIn, drawFrom, RAISE, SHOW, STAY } from '../../../src/games/betting/bot/strategy';
import { copyTable, gainOf, openTable, passTurn, playStep, type Table } from '../../../src/games/betting/judge/table';
import type { Cards, Dealer } from './dealer';
import { Learner } from './learner';

/** Units and choices. */
const SHAPES: Record<Stage, [number, number]> = { first: [40, 3], dump: [24, 8], save: [8, 2], second: [56, 3] };
const HANDS_A_STEP = 100;
/** At the start and at the end. */
const TEMPERATURES = [1, 0.06];
const RATES = [0.006, 0.0015];
/** The weights shipped are the mean over this last share of training. */
const MEAN_SHARE = 0.2;
/** So that every line comes up, a move is now and then made at random. */
const SLIP_CHANCE = 0.02;
/** The shares of seats that ignore their cards all through a hand, and that show every save that they can. */
const BLIND_SHARE = 0.03;
const SHOWY_SHARE = 0.1;
const SHORT_STACK_SHARE = 0.3;
/** A dump has many choices to play out, so most are not learnt from. */
const DUMPS_LEARNT = 0.4;

/** The choice that a seat always makes at a stage, where it has one. */
type Habits = Partial<Record<Stage, number>>;

function habitsOf(random: Random): Habits {
  if (random() > BLIND_SHARE) return random() < SHOWY_SHARE ? { save: SHOW } : {};
  const style = () => pick([STAY, RAISE], random);
  return { first: style(), second: style(), dump: randomBelow(random, 8), save: randomBelow(random, 2) };
}

/** Plays one hand, and at each decision plays every other choice out too, on the same cards. */
function learnFromHand(dealer: Dealer, learners: Record<Stage, Learner>, temperature: number, random: Random) {
  const seats = pick(dealer.seatCounts, random);
  const isShort = random() < SHORT_STACK_SHARE;
  const stacks = Array.from({ length: seats }, () => (isShort ? 1 + randomBelow(random, 64) : 128));
  const cards = dealer.deal(seats);
  const habits = cards.map(() => habitsOf(random));

  const choicesAt = (table: Table) => choicesIn(table, cards[table.actor].dumpLimit);
  const mixAt = (table: Table) => {
    const holding = cards[table.actor].holding(table.stage, table.chairs[table.actor]);
    return learners[table.stage].mixFor(table, holding, choicesAt(table));
  };
  const habitAt = (table: Table) => {
    const habit = habits[table.actor][table.stage];
    return habit === undefined ? undefined : Math.min(habit, choicesAt(table)[1]);
  };
  const gainAfter = (before: Table, choice: number) => {
    const table = copyTable(before);
    play(table, cards, choice);
    while (!table.isOver && table.chairs[before.actor].isIn)
      play(table, cards, habitAt(table) ?? drawFrom(mixAt(table), random));
    return gainOf(table, before.actor, (place) => cards[place].score(table.chairs[place]));
  };

  for (const table = openTable(stacks, dealer.stages); !table.isOver;) {
    const [first, last] = choicesAt(table);
    const habit = habitAt(table);
    const gains: number[] = [];
    const learns = habit === undefined && first < last && (table.stage !== 'dump' || random() < DUMPS_LEARNT);
    if (learns) for (let choice = first; choice <= last; choice++) gains[choice] = gainAfter(table, choice);
    const chosen = habit ?? drawFrom(mixAt(table), random);
    if (learns) learners[table.stage].regret(gains, temperature);
    play(table, cards, random() < SLIP_CHANCE ? first + randomBelow(random, last - first + 1) : chosen);
  }
}

function skipIdleSavers(table: Table, cards: readonly Cards[]) {
  while (!table.isOver && table.stage === 'save' && !cards[table.actor].nextShow!(table.chairs[table.actor]))
    passTurn(table);
}

function play(table: Table, cards: readonly Cards[], choice: number) {
  const shown = table.stage === 'save' ? cards[table.actor].nextShow!(table.chairs[table.actor]) : undefined;
  playStep(table, choice, shown);
  skipIdleSavers(table, cards);
}

export function train(dealer: Dealer, hands: number, random: Random) {
  const entries = dealer.stages.map((stage) => [stage, new Learner(...SHAPES[stage], random)] as const);
  const learners = Object.fromEntries(entries) as Record<Stage, Learner>;
  const steps = hands / HANDS_A_STEP;
  for (let step = 0; step < steps; step++) {
    const progress = Math.min(1, step / (steps * (1 - MEAN_SHARE)));
    const [temperature, rate] = [TEMPERATURES, RATES].map(([from, to]) => from * (to / from) ** progress);
    for (let hand = 0; hand < HANDS_A_STEP; hand++) learnFromHand(dealer, learners, temperature, random);
    for (const [, learner] of entries) learner.step(rate, progress === 1);
  }
  return Object.fromEntries(entries.map(([stage, learner]) => [stage, learner.pack()]));
}
