import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Line } from '../../src/host/line';
import { viewAt } from '../../src/review/counsel';
import { Trial } from '../../src/review/trial';
import { type Finding, isMistaken } from '../../src/storage/review-record';
import { BEAT, hostFor, lineOf, sit, TWO_PEOPLE } from '../host/support';
import { changed, counselOf, finding, randomLine, reviewed, standInJudge } from './support';

const line = changed(await randomLine('go-access', 5, 60, TWO_PEOPLE), { givenUp: true });
const mistake = (await reviewed(line, undefined, undefined, 1)).findings.value.find(isMistaken)!;
const played = line.record.moves[mistake.at];
const [best, fair, ...poor] = line.rules.moves(viewAt(line, mistake.at));
const alsoPoor = poor.find((move) => move !== played)!;

async function tryAgain(of: Line = line, found: Finding = mistake, counsel = counselOf(standInJudge(of.rules))) {
  const trial = new Trial(of, found, counsel);
  const host = hostFor(trial.position, {}, 'learn');
  const { client } = await sit(host, { seat: found.seat, objection: trial.objection });
  client.start();
  trial.start(host, client, false);
  const attempt = async (move: string) => {
    await client.play(move);
    await vi.advanceTimersByTimeAsync(2 * BEAT);
    return trial.stage.value;
  };
  return { trial, client, attempt };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('shows the player’s own view of that moment, and no answer', async () => {
  const { client } = await tryAgain();
  expect(client.view.value).toEqual(line.rules.view(line.states[mistake.at], 1));
  expect([client.shown.value.length, client.remark.value]).toEqual([mistake.at, undefined]);
});

test('plays a try on the table, takes no other meanwhile, and takes it back', async () => {
  const { trial, client, attempt } = await tryAgain();
  await client.play(alsoPoor);
  expect(client.cursor.value).toBe(mistake.at + 1);
  await attempt(best);
  expect([client.cursor.value, trial.stage.value, client.remark.value?.move]).toEqual([mistake.at, 'wrong', undefined]);
  expect([await attempt(played), await attempt(best), trial.misses.value]).toEqual(['repeated', 'right', 2]);
});

test('takes any move that is no mistake, and then points at the best and says why', async () => {
  const { trial, client, attempt } = await tryAgain();
  expect([await attempt(fair), trial.misses.value]).toEqual(['right', 0]);
  expect([client.remark.value?.move, trial.why.value]).toEqual([best, `${best} over ${played}`]);
  expect([await attempt(alsoPoor), client.cursor.value]).toEqual(['right', mistake.at]);
});

test('counts neither an illegal move nor one at which the judge breaks down', async () => {
  const broken = { ...counselOf(standInJudge(line.rules)), opinion: () => Promise.reject(new Error()) };
  const { trial, attempt } = await tryAgain(line, mistake, broken);
  expect([await attempt('junk'), await attempt(fair), trial.misses.value]).toEqual(['asking', 'unjudged', 0]);
});

test('judges a move that would end the hand without showing the cards', async () => {
  const match = await lineOf('input-output', 3, { options: { seats: 2 }, seats: TWO_PEOPLE, moves: ['bet', 'call'] });
  const seat = match.rules.toAct(match.states[1]);
  const { trial, client } = await tryAgain(match, finding({ seat, at: 1, to: 2, better: 'fold', gap: 5 }));
  await client.play('fold');
  await vi.advanceTimersByTimeAsync(0);
  expect([client.cursor.value, trial.stage.value]).toEqual([1, 'right']);
});
