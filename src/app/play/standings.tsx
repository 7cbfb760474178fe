import type { JSX } from 'preact';
import type { Client } from '../../client/client';
import { isDraw, type Seat } from '../../engine/game';
import { capitalised, grouped, listed } from '../../engine/words';

export function Standings({ client }: { client: Client }): JSX.Element {
  const { scores } = client.shown.value;
  const winners = isDraw(client.shown.value.winners, scores.length) ? [] : client.shown.value.winners;
  const teams = client.spec.teams ?? scores.map((_, seat) => [seat]);
  const rank = ([seat]: readonly Seat[]): number => (winners.includes(seat) ? Infinity : scores[seat]);
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>{client.spec.teams ? 'Side' : 'Player'}</th>
          <th>{capitalised(client.spec.scoreUnit)}s</th>
        </tr>
      </thead>
      <tbody>
        {teams
          .toSorted((a, b) => rank(b) - rank(a) || 0)
          .map((team) => (
            <tr>
              <td>
                {listed(team.map((seat) => client.names[seat].text))}{' '}
                {winners.includes(team[0]) && <strong class="winner">{team.length > 1 ? 'winners' : 'winner'}</strong>}
              </td>
              <td>{grouped(scores[team[0]])}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
