import { type Chair, type Holding, KINDS, type Spot } from './spot';

/** The inputs of a network that are not zero. Changing what they mean calls for training afresh. */
export interface Inputs {
  count: number;
  readonly places: Int32Array;
  readonly values: Float64Array;
}

/** Enough for six seats. */
const MOST_INPUTS = 64;

export const blankInputs = (): Inputs => ({
  count: 0,
  places: new Int32Array(MOST_INPUTS),
  values: new Float64Array(MOST_INPUTS),
});

let placesTaken = 0;
const block = (size: number): number => (placesTaken += size) - size;

/** Strength is told on a scale of log odds, which spreads out the best hands. */
const [LEAST_ODDS, MOST_ODDS, KNOTS] = [-3, 6, 19];
/** No dump yet, or one of 0 to 7 cards. */
const DRAWS = 9;

const ALWAYS = block(1);
const STRENGTH = block(2);
const KNOT = block(KNOTS + 1);
const KIND = block(KINDS);
const DETAIL = block(2);
const DEALT_IN = block(5);
const RIVALS = block(5);
const SEATED_LATER = block(3);
const YET_TO_ACT = block(3);
const FIRST_BETS = block(5);
const SECOND_BETS = block(5);
const [POT, PRICE, SHORT_STACKS, NO_RAISE, SOME_ALL_IN, LEADS] = Array.from({ length: 6 }, () => block(1));
/** Room for `describeChair`, for the seat itself, for its chief rival, and for the sum of the others. */
const [OWN, CHIEF, OTHERS] = Array.from({ length: 3 }, () => block(DRAWS + 6));

export const INPUT_COUNT = placesTaken;

function add(inputs: Inputs, place: number, value = 1): void {
  if (value === 0) return;
  inputs.places[inputs.count] = place;
  inputs.values[inputs.count++] = value;
}

function describeHolding(inputs: Inputs, { strength, kind, details }: Holding): void {
  const odds = Math.min(MOST_ODDS, Math.max(LEAST_ODDS, Math.log(strength / (1 - strength))));
  const along = ((odds - LEAST_ODDS) / (MOST_ODDS - LEAST_ODDS)) * (KNOTS - 1);
  add(inputs, STRENGTH, 4 * strength - 2);
  add(inputs, STRENGTH + 1, odds / 2);
  add(inputs, KNOT + Math.floor(along), 1 - (along % 1));
  add(inputs, KNOT + Math.floor(along) + 1, along % 1);
  add(inputs, KIND + kind);
  add(inputs, DETAIL, 2 * details[0]);
  add(inputs, DETAIL + 1, 2 * details[1]);
}

function describeChair(inputs: Inputs, start: number, { drew, shown, stake, first, second }: Chair): void {
  add(inputs, start, first.raises);
  add(inputs, start + 1, second.raises);
  add(inputs, start + 2, Number(first.checked));
  add(inputs, start + 3, Number(second.checked));
  add(inputs, start + 4, 2 * shown);
  add(inputs, start + 5, Number(stake > 0));
  add(inputs, start + 7 + drew);
}

/** Whom to fear most: the last to bet or raise, or else the one who changed the fewest cards and showed the most. */
function chiefRival({ chairs, actor, aggressor }: Spot): number {
  if (aggressor >= 0 && aggressor !== actor && chairs[aggressor].isIn) return aggressor;
  let [chief, least] = [-1, Infinity];
  for (let place = 0; place < chairs.length; place++) {
    const { isIn, drew, shown } = chairs[place];
    const weakness = drew < 0 ? DRAWS : drew - 3 * shown;
    if (place === actor || !isIn || weakness >= least) continue;
    chief = place;
    least = weakness;
  }
  return chief;
}

export function describe(inputs: Inputs, spot: Spot, holding: Holding): void {
  const { chairs, actor, toCall } = spot;
  const chief = chiefRival(spot);
  inputs.count = 0;
  add(inputs, ALWAYS);
  describeHolding(inputs, holding);
  describeChair(inputs, OWN, chairs[actor]);
  let [pot, rivals, later, yetToAct, allIn, deepest] = [0, 0, 0, 0, 0, 0];
  for (let place = 0; place < chairs.length; place++) {
    const chair = chairs[place];
    // What lies above all that the seat has, it cannot win.
    pot += Math.min(chair.put, chairs[actor].put + chairs[actor].stack);
    if (place === actor || !chair.isIn) continue;
    describeChair(inputs, place === chief ? CHIEF : OTHERS, chair);
    rivals++;
    if (place > actor) later++;
    if (chair.stack === 0) allIn++;
    else if (!chair.acted) yetToAct++;
    deepest = Math.max(deepest, chair.stack);
  }
  add(inputs, DEALT_IN + chairs.length - 2);
  add(inputs, RIVALS + rivals - 1);
  add(inputs, SEATED_LATER + Math.min(2, later));
  add(inputs, YET_TO_ACT + Math.min(2, yetToAct));
  add(inputs, FIRST_BETS + Math.min(4, spot.firstBets));
  add(inputs, SECOND_BETS + Math.min(4, spot.secondBets));
  add(inputs, POT, Math.log(pot / 16));
  add(inputs, PRICE, (4 * toCall) / (pot + toCall));
  add(inputs, SHORT_STACKS, Math.max(0, 2 - Math.min(deepest, chairs[actor].stack - toCall) / 8));
  add(inputs, NO_RAISE, Number(!spot.canRaise));
  add(inputs, SOME_ALL_IN, Number(allIn > 0));
  add(inputs, LEADS, Number(spot.aggressor === actor));
}
