import type { Seat } from '../../engine/game';
import { fitting } from '../../engine/headline';
import { counted, does, type Names, together } from '../../engine/words';
import { amountOf, tellEnd } from './narrate';
import { potName } from './pots';
import type { BettingEvent, Result } from './state';
import type { BettingView } from './view';

/** An event in few words. News that `matters` stays in the header until there is more. */
export interface News {
  readonly text: string;
  readonly matters: boolean;
}

export function bettingNews(view: BettingView, event: BettingEvent, names: Names): News | undefined {
  switch (event.type) {
    case 'hand':
      return {
        text: `Hand ${view.handIndex + 1} of ${view.handCount}.`,
        matters: true,
      };
    case 'bet': {
      const { seat, move, allIn } = event;
      const text = `${does(names[seat], move)}${amountOf(event)}${allIn ? ', all-in' : ''}.`;
      return { text, matters: allIn || move === 'bet' || move === 'raise' };
    }
    case 'dump': {
      const [name, { count }] = [names[event.seat], event];
      const text = count > 0 ? `${does(name, 'dump')} ${counted(count, 'card')}.` : `${does(name, 'keep')} every card.`;
      return { text, matters: true };
    }
    default:
      return undefined;
  }
}

/** The latest news that matters, with the latest move beside it where there is room. `news` goes by the log. */
export function latestNews({ fresh }: BettingView, news: readonly (News | undefined)[]): string {
  const main = news.findLastIndex((item) => item?.matters);
  const isTold = ({ matters }: News, at: number): boolean => at === main || (at === fresh && (matters || at > main));
  const both = news.flatMap((item, at) => (item && isTold(item, at) ? [item.text] : []));
  return fitting(both.join(' '), news[main]?.text ?? '');
}

/** Who won what with what. `holding` names the shown hand of a winner of the main pot. */
export function resultNews(
  view: BettingView,
  result: Result,
  names: Names,
  holding: (seat: Seat) => string,
  isOfHand = false,
): string {
  const { kind, pots } = result;
  const ending = !isOfHand && view.winners && tellEnd(view, view.winners, names);
  if (kind === 'void')
    return ending ? fitting(ending, 'The match is shared.') : 'No hand: fewer than two players anted.';
  const [{ winners, bits }, ...sides] = pots;
  const prize = `${potName(pots, 0)} of ${bits}`;
  const how = kind === 'showdown' ? ` ${holding(winners[0])}.` : ': all others folded.';
  const first = does(names[winners[0]], 'win');
  const won =
    winners.length === 1
      ? fitting(`${first} ${prize}${how}`, `${first} ${bits}${how}`)
      : fitting(
          `${together(winners.map((seat) => names[seat]))} share ${prize}${how}`,
          `${winners.length} players share ${prize}${how}`,
        );
  if (ending) return fitting(`${won} ${ending}`, ending, 'The match is shared.');
  const side = sides.find(({ returned }) => !returned);
  if (side?.winners.length !== 1 || winners.includes(side.winners[0])) return won;
  const runnerUp = names[side.winners[0]];
  return fitting(`${won} ${does(runnerUp, 'win')} ${side.bits}.`, won);
}
