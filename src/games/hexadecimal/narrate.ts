import { hexadecName } from '../../cards/hexadec';
import type { Seat } from '../../engine/game';
import { does, inflected, listed, type Name, type Names, whom } from '../../engine/words';
import { cardsNamed, type OwnVerbs, tellBettingEvent } from '../betting/narrate';
import { potName } from '../betting/pots';
import type { Heat } from './contest';
import { type Save, saveSum, worthOf } from './saves';
import type { Event, View } from './state';

export const OWN_VERBS: OwnVerbs = { ante: 'initialize', bet: 'RISC', raise: 'expand', fold: 'exit' };

const tellSave = (name: Name, save: Save): string =>
  `${does(name, 'save')} ${cardsNamed(save.cards)} against the ${hexadecName(save.against)}, worth ${worthOf(save)}: ${saveSum(save)}.`;

/** "Power surge", "Tie-break for the side pot". */
export function heatTitle(view: View, pot: number, { stage }: Heat): string {
  const title = { surge: 'Power surge', 'tie-break': 'Tie-break', crash: 'Crash & Burn' }[stage];
  return view.contests.length > 1 ? `${title} for ${potName(view.result?.pots ?? [], pot)}` : title;
}

function tellOutcome({ stage, seats, disks, survivors, why }: Heat, names: Names): string {
  const standing = (seat: Seat): string =>
    `${whom(names[seat])} ${inflected(names[seat], 'have', 'has')} ${disks[seat]?.worth}${disks[seat]?.full ? ' (a full data dump)' : ''}`;
  const crashed = stage === 'crash' ? seats.filter((seat) => !survivors.includes(seat)) : [];
  const crashes = crashed.map((seat) => ` ${does(names[seat], 'crash', 'crashes')}.`).join('');
  return `On disk, ${listed(seats.map(standing))}. ${why}${crashes}`;
}

function tellHeat(view: View, pot: number, heat: Heat, names: Names): string {
  const { added } = heat;
  const opening =
    added.length === 0
      ? 'every RAM is saved in the best way'
      : `${cardsNamed(added)} ${added.length === 1 ? 'joins' : 'join'} the Data Stream`;
  return `${heatTitle(view, pot, heat)}: ${opening}. ${tellOutcome(heat, names)}`;
}

function tell(view: View, event: Event, names: Names): string {
  switch (event.type) {
    case 'hand':
      return `${does(names[view.dealer], 'are', 'is')} the Gates (dealer) for hand ${view.handIndex + 1} of ${view.handCount}.`;
    case 'sit':
      return `${does(names[event.seat], 'sit')} out this hand.`;
    case 'void':
      return 'Fewer than two players are online (have anted), so the hand is over.';
    case 'stream':
      return `The Data Stream (the shared cards) gets ${cardsNamed(event.cards)}.`;
    case 'save':
      return tellSave(names[event.seat], event.save);
    case 'done':
      return `${does(names[event.seat], 'save')} ${view.saved[event.seat].length > 0 ? 'no more' : 'nothing'} for now.`;
    case 'heat':
      return tellHeat(view, event.pot, view.contests[event.pot][event.heat], names);
    default:
      return tellBettingEvent(view, event, names, OWN_VERBS);
  }
}

export const narrate = (view: View, names: Names): string[] =>
  view.log.slice(view.fresh).map((event) => tell(view, event, names));
