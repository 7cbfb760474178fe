// How soon a review shows its first results and its last, in Chromium. The page is not throttled.
// `REVIEW_GAMES` is the number of games of each kind.
import { GAMES } from '../../src/games/catalog';
import { readLine } from '../../src/host/line';
import { finishedHands } from '../../src/review/hands';
import { Phone } from '../browser/support/phone';
import { percentile, target } from './measure';
import { wholeGame } from './whole-games';

const COUNT = Number(process.env.REVIEW_GAMES ?? 20);

/** Seconds from the link to the first decision on the chart, and to the end. */
function timeReview(hash: string) {
  return new Promise<{ first: number; whole: number; verdict: string }>((done) => {
    const start = performance.now();
    let first: number | undefined;
    const watcher = new MutationObserver(() => {
      const seconds = (performance.now() - start) / 1000;
      const verdict = document.querySelector('[data-judging="false"]')?.textContent;
      if (verdict || document.querySelector('.course-line')) first ??= seconds;
      if (!verdict) return;
      watcher.disconnect();
      done({ first: first!, whole: seconds, verdict });
    });
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    location.hash = hash;
  });
}

/** A patience that the hints leave unfinished is given up. Of a rubber, the hands take turns. */
async function reviewable(...[game, deal]: Parameters<typeof wholeGame>) {
  const read = await readLine(await wholeGame(game, deal));
  if (!read.ok) throw new Error(read.reason);
  const { length } = finishedHands(read.value);
  const record = { ...read.value.record, revision: 1, givenUp: length === 0 };
  return { record, hash: `#/review/${record.id}${game === 'lan' ? `?hand=${1 + (deal % length)}` : ''}` };
}

const phone = await Phone.start();
try {
  await phone.readyOffline();
  for (const { id, name } of GAMES) {
    const runs = [];
    for (let deal = 1; deal <= COUNT; deal++) {
      const { record, hash } = await reviewable(id, deal);
      await phone.store({ [`game:${record.id}`]: record });
      // Each starts with no code of the game's loaded, and no worker.
      await phone.page.goto('about:blank');
      await phone.readyOffline();
      const run = await phone.page.evaluate(timeReview, hash);
      if (run.verdict.includes('broke down')) throw new Error(`The judge broke down in ${name}, deal ${deal}.`);
      runs.push(run);
    }
    const [firsts, wholes] = [runs.map(({ first }) => first), runs.map(({ whole }) => whole)];
    const spread = (times: number[]) =>
      `${[0.5, 0.9, 1].map((share) => percentile(times, share).toFixed(1)).join(', ')} s (median, 90%, worst; n = ${COUNT})`;
    target(`${name}: first results within 2 s`, spread(firsts), Math.max(...firsts) <= 2);
    target(`${name}: nine reviews in ten end within 20 s`, spread(wholes), percentile(wholes, 0.9) <= 20);
  }
} finally {
  await phone.stop();
}
