import { describe, expect, test } from 'vitest';
import { SUITED_DECK } from '../../../src/cards/hexadec';
import { seededRandom, shuffled } from '../../../src/engine/random';
import { rules } from '../../../src/games/hexadecimal/rules';
import { saveMove } from '../../../src/games/hexadecimal/saves';
import { diskAfter, diskNow, legalSaves } from '../../../src/games/hexadecimal/state';
import { dumpOdds, shareOfAll } from '../../../src/games/hexadecimal/strength';
import { compareDisks, surge } from '../../../src/games/hexadecimal/surge';
import { subsets } from '../../support/subsets';
import { cardsOf } from '../betting/support';
import { play, saving } from './position';

const without = (...cards: string[]) => SUITED_DECK.filter((card) => !cards.includes(card));

describe.each(['single', 'combine'] as const)('with %s saves', (saveRule) => {
  test.each([
    [6, '3m 0r Bt'],
    [8, '3m 0r Bt 7c 7m Ec'],
  ])('the share of %i cards agrees with the surges of hands dealt at random', (size, shared) => {
    const [stream, random] = [cardsOf(shared), seededRandom(size)];
    const deal = () => surge(shuffled(without(...stream), random).slice(0, size), [], stream, saveRule);
    const field = Array.from({ length: 4000 }, deal);
    for (const disk of [...field.slice(0, 10), field.find(({ full }) => full)!]) {
      const sampled = field.filter((other) => compareDisks(disk, other) > 0).length / field.length;
      expect(Math.abs(shareOfAll({ ...disk, stream, saveRule, size }) - sampled)).toBeLessThan(0.025);
    }
  });

  test('the share is that of every hand, and a tie is not beaten', () => {
    const stream = cardsOf('3m 0r 5t');
    const field = [...subsets(without(...stream), 2)].map((hand) => surge(hand, [], stream, saveRule));
    for (const disk of field.filter((_, at) => at % 40 === 0)) {
      const beaten = field.filter((other) => compareDisks(disk, other) > 0);
      expect(shareOfAll({ ...disk, stream, saveRule, size: 2 })).toBe(beaten.length / field.length);
    }
  });

  test.each([
    ['5t Bm 8m 0t', 'Ec 6m'],
    ['5t Bm 8m 0t 1c', 'Dc'],
    ['Ec 6m 2c 2m', 'Fc Ft'],
  ])('keeping %s and dumping %s has the odds of every draw', (kept, picked) => {
    const [stream, dumped, hand] = ['3m 0r Bt', picked, `${kept} ${picked}`].map(cardsOf);
    const now = surge(hand, [], stream, saveRule);
    const disks = [...subsets(without(...stream, ...hand), dumped.length)]
      .map((drawn) => surge([...cardsOf(kept), ...drawn], [], stream, saveRule))
      .sort(compareDisks);
    const better = disks.filter((disk) => compareDisks(disk, now) > 0);
    const median = better.at((better.length - 1) >> 1);
    expect(dumpOdds({ stream, saveRule, hand, dumped })).toEqual({
      better: better.length / disks.length,
      worse: disks.filter((disk) => compareDisks(disk, now) < 0).length / disks.length,
      full: disks.filter(({ full }) => full).length / disks.length,
      typical: median && { worth: median.worth, full: median.full },
    });
  });

  test('a picked save is weighed as it turns out, and may cost something', () => {
    const state = saving(saveRule, '3m 0r 4t', '5t Bm 8m 0t 1c Dc', '2c 2m 2t 6c 6m 6t');
    const view = rules.view(state, 0);
    for (const save of legalSaves(view))
      expect(diskAfter(view, save)).toEqual(diskNow(rules.view(play(state, saveMove(save)), 0)));
    expect(diskAfter(view, { cards: ['0t'], against: '4t' }).worth).toBeLessThan(diskNow(view).worth);
  });
});
