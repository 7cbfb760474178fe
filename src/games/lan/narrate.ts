import type { Seat } from '../../engine/game';
import { fitting } from '../../engine/headline';
import { counted, does, grouped, listed, together, whom, whose, type Names, type Name } from '../../engine/words';
import { bidName, bidOf, type Call, contractName, tricksNeeded } from './auction';
import { cardName, vocabulary } from './names';
import { closingBonus, handCount, type HandResult, matchName } from './rubber';
import { MAJOR_SLAM_LEVEL, type Reason } from './scoring';
import { otherSide, partnerOf, type Side, sideOf } from './seats';
import type { LanEvent, LanView } from './state';

export const pairName = (side: Side, names: Names): string => together([names[side], names[partnerOf(side)]]);

function tellCall(name: Name, call: Call): string {
  const bid = bidOf(call);
  if (bid) return `${does(name, 'bid')} ${bidName(bid)}.`;
  return `${call === 'pass' ? does(name, 'pass', 'passes') : does(name, call)}.`;
}

function tellCard(view: LanView, seat: Seat, card: string, players: Names): string {
  const verb = view.trick?.cards.length === 1 ? 'lead' : 'play';
  const fromDummy = view.contract?.declarer === partnerOf(seat);
  const player = players[fromDummy ? partnerOf(seat) : seat];
  return `${does(player, verb)} the ${cardName(card)}${fromDummy ? ' from dummy' : ''}.`;
}

function tellOutcome({ contract, tricks }: HandResult, players: Names): string {
  const [declarer, name] = [players[contract.declarer], contractName(contract)];
  const spare = tricks - tricksNeeded(contract);
  return spare < 0
    ? `${does(declarer, 'go', 'goes')} ${counted(-spare, 'trick')} down in ${name}.`
    : `${does(declarer, 'make')} ${name}${spare > 0 ? ` with ${counted(spare, 'overtrick')}` : ''}.`;
}

function tellResult(view: LanView, result: HandResult, names: Names, players: Names): string {
  const { contract, tricks, game, hand } = result;
  const side = tricks < tricksNeeded(contract) ? otherSide(sideOf(contract.declarer)) : sideOf(contract.declarer);
  const points = view.rubber.sheet.filter((entry) => entry.hand === hand).reduce((sum, entry) => sum + entry.points, 0);
  return `${tellOutcome(result, players)} ${pairName(side, names)} score ${counted(points, 'point')}${game ? ' and win a game' : ''}.`;
}

function tellEnd({ rubber }: LanView, quit: boolean, names: Names): string {
  const { totals } = rubber;
  const bonus = closingBonus(rubber);
  const prize = bonus
    ? `, with a bonus of ${counted(bonus.points, 'point')} for ${listed([bonus.side, partnerOf(bonus.side)].map((seat) => whom(names[seat])))}`
    : '';
  const opening = `The ${matchName(rubber)} is ${quit ? 'left unfinished' : 'over'}${prize}.`;
  if (totals[0] === totals[1]) return `${opening} The sides tie on ${counted(totals[0], 'point')}.`;
  const ahead = totals[0] > totals[1] ? 0 : 1;
  const behind = grouped(totals[otherSide(ahead)]);
  return `${opening} ${pairName(ahead, names)} win by ${counted(totals[ahead], 'point')} to ${behind}.`;
}

function tell(view: LanView, event: LanEvent, names: Names, players: Names): string {
  switch (event.type) {
    case 'deal':
      return `${does(names[event.dealer], 'deal')} hand ${handCount(view.rubber, view.handIndex)}.`;
    case 'call':
      return tellCall(names[event.seat], event.call);
    case 'passedOut':
      return 'The hand is passed out.';
    case 'contract': {
      const { contract } = event;
      const declarer = whom(names[contract.declarer]);
      return `The contract is ${contractName(contract)} by ${declarer}, for ${tricksNeeded(contract)} tricks.`;
    }
    case 'card':
      return tellCard(view, event.seat, event.card, players);
    case 'dummy':
      return `${whose(names[event.seat], 'Your')} cards go down as dummy.`;
    case 'trick':
      return `${does(players[event.winner], 'win')} the trick.`;
    case 'result':
      return tellResult(view, event.result, names, players);
    case 'end':
      return tellEnd(view, event.quit, names);
  }
}

/** A figure's line on the score sheet. */
export function explainScore(reason: Reason): string {
  if (reason.for === 'rubber') return reason.explanation;
  const { contract, tricks, vulnerable } = reason;
  const [name, spare] = [contractName(contract), tricks - tricksNeeded(contract)];
  const vulnerability = vulnerable ? 'vulnerable' : 'not vulnerable';
  const { slam, majorSlam, slamAlias } = vocabulary();
  switch (reason.for) {
    case 'undertricks':
      return `${name} went ${counted(-spare, 'trick')} down, ${vulnerability}.`;
    case 'contract':
      return `${name}, bid and made.`;
    case 'overtricks':
      return `${counted(spare, 'overtrick')} in ${name}.`;
    case 'slam':
      return `A ${contract.level === MAJOR_SLAM_LEVEL ? majorSlam : slam}${slamAlias} bid and made, ${vulnerability}.`;
  }
}

export const narrate = (view: LanView, names: Names, players: Names): string[] =>
  view.log.slice(view.fresh).map((event) => tell(view, event, names, players));

function endInBrief({ rubber: { totals } }: LanView, names: Names): string {
  if (totals[0] === totals[1]) return `The sides tie on ${counted(totals[0], 'point')}.`;
  const ahead = totals[0] > totals[1] ? 0 : 1;
  return `${pairName(ahead, names)} win by ${grouped(totals[ahead])} to ${grouped(totals[otherSide(ahead)])}.`;
}

/** The latest event, but a pass leaves the standing call in sight, and a trick names the card that won it. */
export function headline(view: LanView, names: Names, players: Names, isOfHand = false): string {
  const event = view.log.findLast(({ type }) => !isOfHand || type !== 'end') ?? view.log[0];
  const told = (one: LanEvent): string => tell(view, one, names, players);
  switch (event.type) {
    case 'call': {
      const standing = view.log.findLast((one) => one.type === 'call' && one.call !== 'pass');
      return standing && standing !== event ? `${told(standing)} ${told(event)}` : told(event);
    }
    case 'contract': {
      const { contract } = event;
      return `${does(names[contract.declarer], 'play')} ${contractName(contract)}, for ${tricksNeeded(contract)} tricks.`;
    }
    case 'dummy':
      return fitting(`${told(view.log[view.fresh])} Dummy goes down.`, told(view.log[view.fresh]));
    case 'trick': {
      const { leader, cards, winner } = view.tricks[view.tricks.length - 1];
      const card = cards[(winner - leader + cards.length) % cards.length];
      return `${does(players[winner], 'win')} the trick with the ${cardName(card)}.`;
    }
    case 'result':
      return fitting(told(event), tellOutcome(event.result, players));
    case 'end':
      return endInBrief(view, names);
    default:
      return told(event);
  }
}
