// What the host does with each request, and when it refuses.
import type { Seat } from '../engine/game';
import { isPatience } from '../engine/spec';
import { wellNamed } from '../storage/names';
import { Coach } from './coach';
import type { Connection } from './connection';
import { withoutRedo } from './continuation';
import { lastDecision, nextDecision } from './decisions';
import type { Host } from './host';
import { LONGEST_PAST, type OwnRequests, Refused, type SeatRequests } from './protocol';
import { peopleOf, playersOf } from './turns';

type Handlers<Asked> = {
  [Name in keyof Asked]: Asked[Name] extends (...values: infer Values) => infer Answer
    ? (...values: Values) => Answer | Promise<Answer>
    : never;
};

const NOT_NOW = 'That cannot be done just now.';
/** For each seat, so that six of them stay within what a saved game may hold. */
const MOST_STAND_INS = 300;

function check(isAllowed: boolean, reason = NOT_NOW): asserts isAllowed {
  if (!isAllowed) throw new Refused(reason);
}

export function seatRequests(host: Host, asker: Connection): Handlers<SeatRequests> {
  function checkTurn(at = host.record.cursor): void {
    check(at === host.record.cursor, '');
    check(host.now.mode !== 'watch', 'This is a replay. Choose “Play from here” to take over.');
    check(asker.mayMove, host.now.isOver ? 'The game is over.' : 'It is not your turn yet.');
  }
  function standIn(seat: Seat, by: Seat | 'bot'): void {
    const kept = withoutRedo(host.record);
    check(kept.standIns.filter((other) => other.seat === seat).length < MOST_STAND_INS);
    const assisted = kept.assisted || (by === 'bot' && asker.access.isOwn);
    const standIns = [...kept.standIns, { seat, by, from: kept.cursor }];
    host.change('seating', { ...kept, standIns, assisted }, { asker });
  }
  function dropCurtain(): void {
    asker.isCurtained = true;
    host.refresh();
  }
  return {
    join() {
      const { game, options, seats, cursor } = host.record;
      const { people, by } = asker.access;
      const players = by ? seats.with(asker.home, { ...seats[asker.home], name: by }) : seats;
      host.connections.add(asker);
      return {
        ...{ game, options, mode: host.now.mode, people: peopleOf(host.record), here: by ? [] : people },
        names: wellNamed(players).map(({ name }) => name),
        characters: seats.map(({ character }) => character ?? null),
        snapshot: asker.snapshot({ by: 'opening', from: cursor, isAnswer: true }),
        status: asker.status(),
      };
    },
    attend(isLooking) {
      asker.isLooking = isLooking;
      if (!isLooking && asker.isShared && !asker.isCurtained) dropCurtain();
      host.attendanceChanged();
    },
    leave() {
      host.connections.delete(asker);
      host.attendanceChanged();
      // This ends the searches that nobody is left to wait for.
      if (host.connections.size === 0) host.refresh();
    },
    seen(serial) {
      if (!asker.noteSeen(serial)) return;
      if (asker.mustPass) return dropCurtain();
      void host.proceed();
      void host.hurry();
    },
    play(moves, at) {
      checkTurn(at);
      check(moves.length === 1 || isPatience(host.now.spec));
      const isForHost = host.now.turn.of === 'table' && !asker.access.isOwn && !asker.moves().includes(moves[0]);
      check(!isForHost, 'Only the host can end the game for everyone.');
      host.play(moves, asker);
    },
    claim(at) {
      checkTurn(at);
      const { rules, state } = host.now;
      check(rules.claim?.holds(rules.view(state, asker.viewer)) === true, 'The rest cannot be claimed yet.');
      host.playOn((view) => rules.claim?.next(view), true, { asker });
    },
    pick(picks, at) {
      checkTurn(at);
      host.amend({ screen: { ...host.record.screen, picks, pickedAt: host.record.cursor } });
    },
    hold(person) {
      const { turn } = host.now;
      check(asker.isShared && asker.access.people.includes(person) && turn.of === 'person' && turn.person === person);
      asker.home = person;
      asker.isCurtained = false;
      host.refresh({ asker });
      return lastDecision(host.now, person) ?? null;
    },
    handOver() {
      const { isInPlay, record } = host.now;
      check(isInPlay && !asker.isCurtained && asker.access.people.includes(playersOf(record)[asker.viewer]));
      standIn(asker.viewer, 'bot');
    },
    takeSeat(seat) {
      const vacancy = [...asker.handedOver, asker.takeOver].find((open) => open?.seat === seat);
      check(vacancy !== undefined);
      // Someone else has reached for the phone.
      if (vacancy.person !== asker.home) asker.isCurtained = true;
      standIn(seat, vacancy.person);
    },
    past(from, to) {
      check(Number.isInteger(from) && from >= -1 && to <= host.record.cursor && to - from <= LONGEST_PAST);
      return Array.from({ length: to - from }, (_, step) => asker.momentAt(from + step + 1));
    },
  };
}

export function ownRequests(host: Host, asker: Connection): Handlers<OwnRequests> {
  const coach = new Coach(host, asker);
  return {
    undo() {
      const cursor = host.now.isRewindable ? lastDecision(host.now) : undefined;
      if (cursor === undefined) return;
      const assisted = host.record.assisted || !isPatience(host.now.spec);
      const standIns = host.record.standIns.filter(({ by, from }) => by !== 'bot' || from < cursor);
      host.change('undo', { cursor, assisted, standIns }, { asker });
    },
    redo() {
      if (host.now.canRedo) host.change('redo', { cursor: nextDecision(host.record) }, { asker });
    },
    seek(cursor) {
      const { mode, spec, states, isClosed } = host.now;
      check((mode === 'watch' || (isPatience(spec) && !isClosed)) && cursor in states);
      host.change('jump', { cursor }, { asker });
    },
    giveUp() {
      check(!host.now.isOver, 'The game is over.');
      host.change('seating', { givenUp: true }, { asker });
    },
    playOut() {
      check(host.now.isLeftToBots);
      return host.playOut(asker);
    },
    remember: (notes) => host.amend({ screen: { ...host.record.screen, ...notes } }),
    recite(recital) {
      check(host.now.mode === 'learn' || recital.length === 0);
      host.refresh({ asker, recital });
    },
    deal: () => host.record.deal,
    copy() {
      const { game, deal, options, seats, moves, automatic, given, standIns, cursor, daily, challenge } = host.record;
      const play = { moves, automatic, given, standIns, cursor };
      return { game, deal, options, seats: wellNamed(seats), ...play, daily, challenge };
    },
    hint: () => coach.hint(),
    peek: () => coach.peek(),
    verdict: () => coach.verdict(),
    ponder: () => coach.ponder(),
    stopPondering: () => coach.stopPondering(),
    rewind: () => coach.rewind(),
    demonstrate: () => coach.demonstrate(),
  };
}
