import type { Level } from '../../src/engine/brain';
import { hashPair } from '../../src/engine/random';
import { tricksNeeded } from '../../src/games/lan/auction';
import { brain } from '../../src/games/lan/bot/brain';
import { rules } from '../../src/games/lan/rules';
import { review } from './lan-slips';
import { after } from '../support/play';
import { cpuTimed, figure, interval95, percentile, target } from './measure';

/** The play was tuned on lower deal numbers. */
const FIRST_DEAL = 100_001;
const STRONG_HANDS = 220;
const LAST_TRICKS = 10;

const deals = (count: number) => Array.from({ length: count }, (_, index) => FIRST_DEAL + index);

/** The first hand of a rubber, with a level for each side, and the time taken over each card that was not forced. */
function playHand(deal: number, levels: readonly Level[]) {
  let state = rules.start({ deal });
  const times: number[] = [];
  for (let index = 0; state.phase !== 'between'; index++) {
    const view = rules.view(state, rules.toAct(state)!);
    const { result, ms } = cpuTimed(() =>
      brain.advise(view, { level: levels[view.seat % 2], seed: hashPair(deal, index) }),
    );
    if (view.phase === 'play' && rules.moves(view).length > 1) times.push(ms);
    state = after(rules, state, result.move!);
  }
  return { state, view: rules.view(state, 0), times };
}

/** The tricks that a finished hand's sides gave away, declarer's first, reviewed as far back as is needed. */
function givenAway(view: ReturnType<typeof rules.view>) {
  for (let nodes = 50_000; ; nodes *= 4) {
    const { slips, reached } = review(view, { nodes });
    if (reached < LAST_TRICKS) continue;
    const late = slips.filter(({ trick }) => trick >= view.tricks.length - LAST_TRICKS);
    const lostBy = (side: number) => late.reduce((sum, { seat, lost }) => sum + (seat % 2 === side % 2 ? lost : 0), 0);
    return [lostBy(view.contract!.declarer), lostBy(view.contract!.declarer + 1)];
  }
}

function share(label: string, flags: readonly boolean[], isMet: (percent: number) => boolean) {
  const { mean, text } = interval95(
    flags.map((flag) => (flag ? 100 : 0)),
    1,
  );
  target(label, text, isMet(mean));
}

function fourStrongBots() {
  const hands = deals(STRONG_HANDS).map((deal) => playHand(deal, ['strong', 'strong']));
  const played = hands.map(({ view }) => view).filter(({ result }) => result);
  const margins = played.map(({ result }) => result!.tricks - tricksNeeded(result!.contract));
  share(
    '% passed out, at most 8',
    hands.map(({ view }) => !view.result),
    (percent) => percent <= 8,
  );
  share(
    '% of contracts made, at least 60',
    margins.map((margin) => margin >= 0),
    (percent) => percent >= 60,
  );
  share(
    '% five or more down, at most 3',
    margins.map((margin) => margin <= -5),
    (percent) => percent <= 3,
  );

  const losses = played.map(givenAway);
  for (const [index, side] of ['declarer', 'the defenders'].entries()) {
    const { mean, text } = interval95(losses.map((lost) => lost[index]));
    target(`tricks a hand given away by ${side} over the last ten, at most 0.5`, text, mean <= 0.5);
  }

  const times = hands.flatMap((hand) => hand.times);
  const [median, slow, worst] = [0.5, 0.95, 1].map((part) => percentile(times, part));
  target('an unforced card at the 95th percentile, at most 250 ms', `${slow.toFixed(0)} ms`, slow <= 250);
  figure('an unforced card', `median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms (n = ${times.length})`);
}

/** Each deal is played twice, with seats exchanged. Quitting after the hand gives a game its worth. */
function match(better: Level, worse: Level, count: number) {
  const margin = (deal: number, levels: readonly Level[]) => {
    const [northSouth, eastWest] = rules.scores(after(rules, playHand(deal, levels).state, 'quit'));
    return northSouth - eastWest;
  };
  const gains = deals(count).map((deal) => (margin(deal, [better, worse]) - margin(deal, [worse, better])) / 2);
  const { low, text } = interval95(gains, 0);
  target(`${better} beats ${worse}, in points a hand`, text, low > 0);
}

fourStrongBots();
match('normal', 'easy', 400);
match('strong', 'normal', 120);
