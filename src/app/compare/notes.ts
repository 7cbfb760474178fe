// What a comparison does and does not show.
import { wholeHands, resultOf } from '../../compare/result';
import type { Seat } from '../../engine/game';
import { isPatience } from '../../engine/spec';
import { listed } from '../../engine/words';
import { specOf } from '../../games/catalog';
import type { Line } from '../../host/line';
import { peopleOf } from '../../host/turns';
import { wellNamed } from '../../storage/names';
import type { Other } from './use-other';

function rivalsChecked({ strangeMove, lack }: Other): string {
  if (lack) return 'The rivals’ moves could not be checked.';
  if (strangeMove === undefined) return 'The rivals’ moves are being checked…';
  return strangeMove < 0
    ? 'Their rivals played just as yours would.'
    : `Move ${strangeMove + 1} is not what that rival plays here: the link is from another version of Nibble, or was tampered with.`;
}

export function notesOn(own: Line, seat: Seat, other: Other, isChallenge: boolean): string[] {
  const { game, seats, standIns } = own.record;
  const spec = specOf(game);
  const alone = isPatience(spec);
  const others = peopleOf(own.record).flatMap((person) => (person === seat ? [] : wellNamed(seats)[person].name));
  const { status, givenUp } = resultOf(own, seat);
  const isStopped = other.line?.rules.isCutShort?.(other.line.states[other.line.record.cursor]);
  const isEnded = other.isDone && other.line && resultOf(other.line, seat).status !== 'playing';
  const sooner = other.line && wholeHands(other.line).length < wholeHands(own).length;
  const notes = isChallenge
    ? [
        'Their result was checked by replaying their moves. That cannot show outside help or earlier tries.',
        !alone && rivalsChecked(other),
      ]
    : [
        alone
          ? 'Par is the shortest win that the solver found. It sees every card.'
          : 'The strong bot sits in your seat, and sees only what you could. The rivals answer its moves, so luck plays a part.',
        others.length > 0 && `A normal bot stands in for ${listed(others)}.`,
        standIns.some((one) => one.by === seat && one.seat !== seat) &&
          'Unlike you, it never plays its partner’s hand.',
        !alone && other.isDone && !other.lack && !isEnded && 'It stops after the last hand that you finished.',
        isStopped && 'It stops after as many hands as you played, and is scored as an unfinished rubber.',
      ];
  return [
    ...notes,
    alone && 'A run, or a card with the draws that reach it, counts as one move.',
    alone &&
      status === 'lost' &&
      !givenUp &&
      'You can still undo, but after this any new move makes your game assisted.',
    isEnded && sooner && 'Its game ended sooner than yours.',
    own.rules.dealt &&
      'Each hand has the same shuffle. Who is in it decides who gets which cards, and dumps change what comes next.',
    spec.teams &&
      'Each hand has the same cards, though vulnerability and part scores may differ. Points are your side’s, less theirs.',
  ].filter((note) => typeof note === 'string');
}
