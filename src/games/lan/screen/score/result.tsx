import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { counted, grouped, whom } from '../../../../engine/words';
import { boxStyle } from '../../../../table/layout';
import { navigate } from '../../../../ui/navigation';
import { Sheet } from '../../../../ui/sheet';
import { MoveButton } from '../../../screen/move-button';
import { handReviewLink, IsOwnReplay } from '../../../screen/reviewing';
import { contractName, tricksNeeded } from '../../auction';
import { pairName } from '../../narrate';
import { closingBonus, gamesWon, isRubberWon, matchName, quittingBonus } from '../../rubber';
import { sideOf } from '../../seats';
import type { LanClient } from '../parts';
import type { ResultLayout } from '../geometry';
import type { PartProps, SheetProps } from '../parts';
import { sidesOf } from '../bearings';

/** A lower panel has its buttons beside its words. */
const TWO_STOREYS = 100;

function headline(client: LanClient): string {
  const { result } = client.view.value;
  if (!result) return 'Passed out';
  const { contract, tricks } = result;
  const spare = tricks - tricksNeeded(contract);
  const outcome = spare < 0 ? `${-spare} down` : spare > 0 ? `made +${spare}` : 'made';
  return `${contractName(contract)} by ${whom(client.names[contract.declarer])}: ${outcome}`;
}

function scoring(client: LanClient): string {
  const { result, rubber, handIndex } = client.view.value;
  const sentences = sidesOf(client.home.value).flatMap(({ side, name }) => {
    const entries = rubber.sheet.filter((entry) => entry.hand === handIndex && entry.side === side);
    const parts = ['below', 'above'].flatMap((line) => {
      const points = entries.reduce((sum, entry) => sum + (entry.line === line ? entry.points : 0), 0);
      return points > 0 ? `${grouped(points)} ${line}` : [];
    });
    const hasGame = result?.game && sideOf(result.contract.declarer) === side;
    const prize = hasGame ? (isRubberWon(rubber) ? ': game and rubber' : ': game') : '';
    return parts.length > 0 ? `${name} score ${parts.join(' and ')} the line${prize}.` : [];
  });
  return sentences.join(' ') || `Nobody bid, so ${rubber.limit ? 'this hand does not count' : 'nobody scores'}.`;
}

function Bonus({ client }: { client: LanClient }): JSX.Element | null {
  const { rubber } = client.view.value;
  const bonus = closingBonus(rubber);
  if (!bonus) return null;
  const name = bonus.side === sideOf(client.home.value) ? 'We' : 'They';
  return (
    <p>
      {name} score {grouped(bonus.points)} for {isRubberWon(rubber) ? 'the rubber' : 'the unfinished rubber'}.
    </p>
  );
}

export function Result({ client, onOpen, layout }: PartProps & { layout: ResultLayout }): JSX.Element {
  const { rubber } = client.view.value;
  const review = handReviewLink(client, useContext(IsOwnReplay));
  const goesOn = client.moves.value.includes('next');
  return (
    <section
      class={`lan-result ${layout.result.height < TWO_STOREYS ? 'low' : ''}`}
      style={boxStyle(layout.result)}
      aria-label="Result of the hand"
    >
      <div class="lan-outcome" tabIndex={0}>
        <h2>{headline(client)}</h2>
        <p>{scoring(client)}</p>
        <Bonus client={client} />
      </div>
      <div class="lan-onward">
        {client.moves.value.includes('quit') && (
          <button class="button" onClick={() => onOpen('quit')}>
            End {matchName(rubber)}
          </button>
        )}
        {review && (
          <button class="button" onClick={() => navigate(review)}>
            Review
          </button>
        )}
        {goesOn && (
          <MoveButton client={client} move="next" class="primary lan-first">
            Next hand
          </MoveButton>
        )}
        {client.over.value && client.mode === 'play' && (
          <button class="button primary lan-first" onClick={() => (client.summaryOpen.value = true)}>
            Final score
          </button>
        )}
      </div>
    </section>
  );
}

export function QuitSheet({ client, onClose }: SheetProps): JSX.Element {
  const { rubber } = client.view.value;
  const bonus = quittingBonus(rubber);
  const sides = sidesOf(client.home.value);
  const [ours, theirs] = sides.map(({ side }) => rubber.totals[side] + (bonus?.side === side ? bonus.points : 0));
  const score = `${grouped(Math.max(ours, theirs))} to ${grouped(Math.min(ours, theirs))}`;
  const quit = async (): Promise<void> => {
    onClose();
    if (await client.play('quit')) client.summaryOpen.value = true;
  };
  return (
    <Sheet title={`End the ${matchName(rubber)} here?`} onClose={onClose}>
      <p>
        {bonus && `${pairName(bonus.side, client.names)} would score ${bonus.points} for the latest game. `}
        {ours === theirs
          ? `It would be a draw, ${score}.`
          : `${pairName(sides[ours > theirs ? 0 : 1].side, client.names)} would win by ${score}.`}
      </p>
      <div class="row">
        <button class="button" onClick={onClose}>
          Play on
        </button>
        <button class="button primary" data-move="quit" onClick={quit}>
          End the {matchName(rubber)}
        </button>
      </div>
    </Sheet>
  );
}

export function Summary({ client }: { client: LanClient }): JSX.Element {
  const { rubber, handIndex } = client.view.value;
  const games = sidesOf(client.home.value).map(({ side, name }) => `${name.toLowerCase()} ${gamesWon(rubber, side)}`);
  return (
    <p class="soft">
      {counted(rubber.limit ? rubber.results.length : handIndex + 1, 'hand')}. Games: {games.join(', ')}.
    </p>
  );
}
