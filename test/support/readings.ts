import { GAMES } from '../../src/games/catalog';
import { familyGames, standingsOf } from '../../src/history/family';
import { knownPeople } from '../../src/history/people';
import { loadStreak } from '../../src/history/streak';
import { loadHistory } from '../../src/history/summaries';
import { ratingOf } from '../../src/puzzles/rating';
import { beatenRivals } from '../../src/storage/games';
import { storedTries } from '../../src/storage/puzzles';
import { accuracies, keptMistakes } from '../../src/storage/reviews';

/** All that the app's pages make of what is stored, as JSON. */
export async function readings(today: string) {
  const { games } = await loadHistory();
  const beaten = await Promise.all(GAMES.map(async ({ id }) => [id, await beatenRivals(id)]));
  const tries = await storedTries();
  return {
    history: games.map(({ id, status, score, assisted }) => ({ id, status, score, assisted })),
    accuracies: Object.fromEntries(await accuracies(games)),
    mistakes: (await keptMistakes()).map(({ id, at }) => `${id} ${at}`),
    tries,
    rating: ratingOf(tries),
    streak: await loadStreak(today),
    beaten: Object.fromEntries(beaten),
    tally: standingsOf(familyGames(games)),
    people: await knownPeople(),
  };
}
