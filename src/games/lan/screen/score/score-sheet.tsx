import type { JSX } from 'preact';
import { counted, grouped } from '../../../../engine/words';
import { Jargon } from '../../../../ui/jargon';
import { Sheet } from '../../../../ui/sheet';
import { explainScore } from '../../narrate';
import { gamesWon, handCount, handNumber, type Rubber, type SheetEntry } from '../../rubber';
import { GAME_POINTS } from '../../scoring';
import { partnerOf, type Side } from '../../seats';
import type { SheetProps } from '../parts';
import { sidesOf } from '../bearings';

function standing(rubber: Rubber, side: Side, isOver: boolean): string {
  const games = gamesWon(rubber, side);
  if (isOver) return counted(games, 'game');
  return `${games > 0 ? 'Vulnerable' : 'Not vulnerable'}, ${GAME_POINTS - rubber.partScores[side]} to game`;
}

/** As on paper: bonuses pile up from the line, and a rule is drawn under each game. */
export function ScoreSheet({ client, onClose }: SheetProps): JSX.Element {
  const { rubber, handIndex } = client.view.value;
  const sides = sidesOf(client.home.value);
  const isOver = client.over.value;
  const hasOpenGame = !isOver || rubber.games.length === 0 || rubber.partScores.some((points) => points > 0);
  const games = Array.from({ length: rubber.games.length + (hasOpenGame ? 1 : 0) }, (_, game) => game);
  const cells = (entries: readonly SheetEntry[], where: string, winner?: Side): JSX.Element[] =>
    sides.map(({ side }) => (
      <td>
        <span class="unseen">{where}</span>
        {entries
          .filter((entry) => entry.side === side)
          .map(({ points, hand, reason }) => (
            <p>
              <b>{grouped(points)}</b>
              <small>
                {hand === null ? 'Bonus' : `Hand ${handNumber(rubber, hand)}`}: {explainScore(reason)}
              </small>
            </p>
          ))}
        {winner === side && <strong class="lan-game-won">Game</strong>}
      </td>
    ));
  const onLine = (line: SheetEntry['line']): SheetEntry[] => rubber.sheet.filter((entry) => entry.line === line);
  return (
    <Sheet title="Score sheet" onClose={onClose}>
      <table class="lan-score-sheet">
        <thead>
          <tr>
            {sides.map(({ side, name }) => (
              <th scope="col">
                {name}
                <small>
                  {client.names[side].text} and {client.names[partnerOf(side)].text}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="above">{cells(onLine('above').toReversed(), 'Above the line.')}</tr>
          {games.map((game) => (
            <tr>
              {cells(
                onLine('below').filter((entry) => entry.game === game),
                `Below the line, game ${game + 1}.`,
                rubber.games.at(game),
              )}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            {sides.map(({ side }) => (
              <td>
                <b>Total {grouped(rubber.totals[side])}</b>
                <small>{standing(rubber, side, isOver)}</small>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p class="soft small">
        <Jargon text="Tricks bid and made go below the line, where 100 is a game. All else goes above it. Two games win the rubber." />
        {rubber.limit && ` This is hand ${handCount(rubber, handIndex)}. After the last, the higher total wins.`}
      </p>
    </Sheet>
  );
}
