import type { Reviewing } from '../../../screen/reviewing';
import { bidName, bidOf } from '../../auction';
import { cardName } from '../../names';
import type { LanState, LanView } from '../../state';
import { Diagram } from './diagram';

export const reviewing: Reviewing<LanView, LanState> = {
  inWords({ trick, due, seat }, move) {
    const bid = bidOf(move);
    if (!trick) return bid ? `bid ${bidName(bid)}` : move;
    return `${trick.cards.length === 0 ? 'lead' : 'play'} the ${cardName(move)}${due === seat ? '' : ' from dummy'}`;
  },
  occasion: ({ phase, trick, tricks }) =>
    phase === 'auction' ? 'The auction' : trick ? `Trick ${tricks.length + 1}` : 'The end',
  measure: 'Points count what a game or a part-score is worth in the long run.',
  Diagram,
};
