import type { JSX } from 'preact';
import { counted, grouped, whom } from '../../../engine/words';
import { Icon } from '../../../ui/icon';
import { contractName, tricksNeeded, tricksToBeat } from '../auction';
import { handNumber, isVulnerable } from '../rubber';
import { sideOf } from '../seats';
import { ContractTile, Vulnerable } from './marks';
import type { LanClient, PartProps } from './parts';
import { pointsOf, sidesOf } from './bearings';

/** The tricks that make or beat the contract, and a tick once a side has them. */
const Goal = ({ won, goal }: { won: number; goal: number }): JSX.Element =>
  won < goal ? (
    <small>of {goal}</small>
  ) : (
    <small class="lan-reached" role="img" aria-label={`with ${goal} needed`}>
      <Icon name="check" />
    </small>
  );

function Tricks({ client }: { client: LanClient }): JSX.Element {
  const view = client.view.value;
  const { contract, tricksWon, rubber } = view;
  const seat = client.home.value;
  const points = pointsOf(view, seat);
  if (!contract) {
    const partScore = rubber.partScores[sideOf(seat)];
    return (
      <p class="lan-cell lan-points">
        <b>{points === undefined ? 'Auction' : counted(points, 'point')}</b>
        <small>{partScore > 0 ? `Part score ${partScore}` : points !== undefined && 'in high cards'}</small>
      </p>
    );
  }
  return (
    <p class="lan-cell lan-tally">
      <span class="unseen">Tricks: </span>
      {sidesOf(client.home.value).map(({ side, name }) => (
        <span>
          <span>{name}</span> <b>{tricksWon[side]}</b>{' '}
          <Goal
            won={tricksWon[side]}
            goal={side === sideOf(contract.declarer) ? tricksNeeded(contract) : tricksToBeat(contract)}
          />
        </span>
      ))}
    </p>
  );
}

/** The contract, the tricks and the score, each of which opens on more. */
export function Status({ client, onOpen }: PartProps): JSX.Element {
  const { contract, rubber, handIndex } = client.view.value;
  const scores = sidesOf(client.home.value).map(({ side, name }) => ({
    name,
    total: grouped(rubber.totals[side]),
    vulnerable: isVulnerable(rubber, side),
  }));
  const declarer = contract && `by ${whom(client.names[contract.declarer])}`;
  return (
    <div class={`lan-status ${rubber.limit ? 'short' : ''}`}>
      <button class="lan-cell lan-about" onClick={() => onOpen(contract ? 'auction' : 'system')}>
        {contract && <span class="unseen">Auction: {contractName(contract)} </span>}
        {contract ? <ContractTile contract={contract} /> : <Icon name="book" />}
        <span>{declarer ?? 'System card'}</span>
      </button>
      <Tricks client={client} />
      {rubber.limit && (
        <p class="lan-cell lan-hand-count">
          <small>Hand</small>{' '}
          <span>
            <b>{handNumber(rubber, handIndex)}</b> of {rubber.limit}
          </span>
        </p>
      )}
      <button class="lan-cell lan-tally lan-scores" onClick={() => onOpen('score')}>
        <span class="unseen">Score sheet: </span>
        {scores.map(({ name, total, vulnerable }) => (
          <span>
            <span>{name}</span> <b>{total}</b> {vulnerable ? <Vulnerable /> : <small>pts</small>}{' '}
          </span>
        ))}
      </button>
    </div>
  );
}
