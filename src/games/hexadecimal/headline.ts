import { rankName, valueOf } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import { does, listed, type Names } from '../../engine/words';
import { bettingNews, latestNews, type News, resultNews } from '../betting/headline';
import { worthOf } from './saves';
import type { Event, View } from './state';

const ranksOf = (cards: readonly string[]): string => listed(cards.map((card) => rankName(valueOf(card))));

function newsOf(view: View, event: Event, names: Names): News | undefined {
  switch (event.type) {
    case 'ante':
      return { text: `${does(names[event.seat], 'ante')} ${event.bits}.`, matters: false };
    case 'sit':
      return { text: `${does(names[event.seat], 'sit')} out.`, matters: true };
    case 'stream':
      return { text: `The Data Stream gets ${ranksOf(event.cards)}.`, matters: true };
    case 'save':
      return { text: `${does(names[event.seat], 'save')} for ${worthOf(event.save)}.`, matters: true };
    case 'done': {
      const text = `${does(names[event.seat], 'save')} ${view.saved[event.seat].length > 0 ? 'no more' : 'nothing'}.`;
      return { text, matters: false };
    }
    case 'void':
    case 'heat':
      return undefined;
    default:
      return bettingNews(view, event, names);
  }
}

function winningDisk({ contests }: View, seat: Seat): string {
  const { stage, disks } = contests[0][contests[0].length - 1];
  if (stage === 'crash') return 'in Crash & Burn';
  return disks[seat]?.full ? 'by saving every card' : `with ${disks[seat]?.worth} on disk`;
}

export function headline(view: View, names: Names, _players: Names, isOfHand?: boolean): string {
  if (view.result) return resultNews(view, view.result, names, (seat) => winningDisk(view, seat), isOfHand);
  const news = view.log.map((event) => newsOf(view, event, names));
  return latestNews(view, news);
}
