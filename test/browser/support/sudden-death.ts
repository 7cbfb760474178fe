import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { randomBelow, type Random } from '../../../src/engine/random';
import type { GameId } from '../../../src/games/catalog';
import { playTurn } from '../players';
import type { Phone } from './phone';

interface Sighting {
  game: string;
  played: number;
  saved: number;
  /** The cards of a patience, or the latest move of any other game in words. */
  position: string;
}

/** Runs in the page. The request blocks it, so nothing is written that has not been reported. */
function reportTo(url: string) {
  let last = '';
  new MutationObserver(() => {
    const table = document.querySelector<HTMLElement>('[data-game]');
    const cards = [...document.querySelectorAll('[data-card]')].map((card) => card.ariaLabel).sort();
    const position = document.querySelector('.ticker')?.textContent ?? cards.join();
    const { game, played, saved = -1 } = table?.dataset ?? {};
    const sighting = JSON.stringify({ game, played: Number(played), saved: Number(saved), position });
    if (!table || !position || sighting === last) return;
    last = sighting;
    const request = new XMLHttpRequest();
    request.open('POST', url, false);
    request.send(sighting);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-played', 'data-saved'] });
}

/**
 * Plays a game, kills the browser at a random moment, and checks that the app then opens at a position that was really
 * reached, with no completed save missing. Returns the number of moves that it opened at.
 */
export async function dieInPlay(phone: Phone, game: GameId, random: Random) {
  let sightings: Sighting[] = [];
  const witness = createServer((request, response) =>
    text(request).then(
      (body) => {
        sightings.push(JSON.parse(body));
        response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end();
      },
      () => undefined,
    ),
  );
  await new Promise<void>((done) => witness.listen(0, '127.0.0.1', done));
  const watchFrom = async (hash: string) => {
    await phone.page.goto('about:blank');
    await phone.page.addInitScript(reportTo, `http://127.0.0.1:${(witness.address() as AddressInfo).port}/`);
    await phone.open(hash);
    await phone.saved();
  };
  try {
    await watchFrom(`#/${game}?deal=${1 + randomBelow(random, 2000)}`);
    await playTurn(phone, game);
    let dying = false;
    const playing = (async () => {
      while (!dying && (await playTurn(phone, game)));
    })().catch((error) => {
      if (!dying) throw error;
    });
    await Promise.race([sleep(200 + randomBelow(random, 2000)), playing]);
    dying = true;
    await phone.kill();
    // A touch that was on its way to the dead browser may never be answered.
    await Promise.race([playing, sleep(500)]);

    const before = sightings;
    await phone.launch();
    sightings = [];
    await watchFrom('');
    await expect.poll(() => sightings.length).toBeGreaterThan(0);
    const [{ played, position }] = sightings;
    expect(before).toContainEqual({ game, played, position, saved: expect.any(Number) });
    expect(played).toBeGreaterThanOrEqual(Math.max(...before.map(({ saved }) => saved)));
    return played;
  } finally {
    // The page would go on reporting to a witness that has left.
    const reporting = phone.page;
    await phone.use(await phone.context.newPage());
    await reporting.close();
    witness.close();
    witness.closeAllConnections();
  }
}
