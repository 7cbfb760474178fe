// Players who ignore their cards, each alone against one bot or three, in whole matches with default options. Each
// draws a fixed number of cards; in each round it always raises, or checks and calls, or checks and folds; and in
// HexaDecimal it saves nothing or the most it can. Its seat moves on with every deal. A figure is its bits a match.
// Each plays until it has clearly lost or won, or its matches run out. The best few are then measured on fresh deals,
// since having been picked flatters them. Against the release, only the player known to beat it is tried.
//
// NIBBLE_GAME=io,single (or combine)  NIBBLE_BUILD=this,release  NIBBLE_LEVEL=strong,normal  NIBBLE_SEATS=2,4
// NIBBLE_SCALE=1  NIBBLE_BLIND=<a pattern for the names to try, such as "raise, raise">
import { type Level, LEVELS } from '../../src/engine/brain';
import { bot, playMatch } from '../games/betting/duel';
import { after } from '../support/play';
import { type Blind, blindPlayers } from './betting/blind-players';
import {
  type Build,
  chosen,
  chosenBuilds,
  chosenSeats,
  chosenVariants,
  loadBuild,
  scaled,
  VARIANTS,
} from './betting/builds';
import { cpuTimed, figure, interval95, target } from './measure';

const MOST_MATCHES = { io: 2000, single: 200, combine: 200 };
const RELEASE_MATCHES = 160;
const FINALISTS = 3;
const FRESH_DEALS = 1_000_000;
const BITS = 128;
/** An early verdict needs this many times the 95% margin, because it is sought again and again. */
const CAUTION = 1.5;

type Match = (blind: Blind, deal: number) => number;

function matchAgainst({ game, brain, options }: Build, level: Level, seats: number): Match {
  return ({ player }, deal) => {
    const players = Array.from({ length: seats }, () => bot(brain, level)).with(deal % seats, player);
    return playMatch(game, deal, options, players)[deal % seats] - BITS;
  };
}

function dumpLimit({ game, options }: Build, seats: number) {
  let state = game.start({ deal: 1, options: { ...options, seats } });
  while (state.phase === 'ante') state = after(game, state, 'ante');
  return state.dumpLimit;
}

/** A run of losses may hide a rare large win, so one is imagined: the worst loss, won from every other seat. */
function isClear(gains: readonly number[], seats: number) {
  const { mean, margin } = interval95([...gains, -Math.min(...gains) * (seats - 1)]);
  return Math.abs(mean) > CAUTION * margin;
}

function trial(match: Match, blind: Blind, seats: number, most: number) {
  const gains: number[] = [];
  do for (let seat = 0; seat < seats; seat++) gains.push(match(blind, gains.length + 1));
  while (gains.length < most && !isClear(gains, seats));
  return { blind, ...interval95(gains, 1), matches: gains.length };
}

const onFreshDeals = (match: Match, blind: Blind, matches: number) =>
  interval95(
    Array.from({ length: 4 * Math.ceil(matches / 4) }, (_, deal) => match(blind, FRESH_DEALS + deal)),
    1,
  );

function tryFamily(match: Match, family: readonly Blind[], level: Level, seats: number, most: number) {
  const { result: trials, ms } = cpuTimed(() => family.map((blind) => trial(match, blind, seats, most)));
  const ranked = trials.sort((a, b) => b.mean - a.mean);
  const passes = ({ low, high }: { low: number; high: number }) => (level === 'strong' ? high < 0 : low <= 0);
  const finals = ranked
    .filter((tried, place) => place < FINALISTS || !passes(tried))
    .map(({ blind }) => ({ blind, ...onFreshDeals(match, blind, most) }));
  const failures = finals.filter((final) => !passes(final)).length;
  const label = level === 'strong' ? 'every blind player loses to strong' : `no blind player beats ${level}`;
  target(`${label}, ${seats} seats`, `${family.length - failures} of ${family.length} pass`, failures === 0);
  for (const { blind, text } of finals.sort((a, b) => b.mean - a.mean)) figure(blind.name, text);
  const matches = trials.reduce((total, tried) => total + tried.matches, 0);
  figure('the search', `${matches} matches in ${Math.round(ms / 1000)} s`);
}

for (const variant of chosenVariants(['io', 'single'])) {
  if (chosenBuilds().includes('this')) {
    console.log(`\n${VARIANTS[variant].title}, this build`);
    const build = await loadBuild('this', variant);
    for (const level of chosen('NIBBLE_LEVEL', LEVELS, ['strong', 'normal'])) {
      for (const seats of chosenSeats()) {
        const pattern = new RegExp(process.env.NIBBLE_BLIND ?? '');
        const family = blindPlayers(dumpLimit(build, seats), variant !== 'io').filter(({ name }) => pattern.test(name));
        if (family.length === 0) throw new RangeError('NIBBLE_BLIND fits no player’s name.');
        tryFamily(matchAgainst(build, level, seats), family, level, seats, scaled(MOST_MATCHES[variant]));
      }
    }
  }
  if (chosenBuilds().includes('release') && variant === 'io') {
    console.log(`\n${VARIANTS.io.title}, the release`);
    const [patRaiser] = blindPlayers(0, false);
    const match = matchAgainst(await loadBuild('release', variant), 'strong', 2);
    const { low, text } = onFreshDeals(match, patRaiser, scaled(RELEASE_MATCHES));
    target(`${patRaiser.name} beats strong, 2 seats`, text, low > 0);
  }
}
