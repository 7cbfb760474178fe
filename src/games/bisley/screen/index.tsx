import type { JSX } from 'preact';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { MatchTable } from '../../screen/match-table';
import type { View } from '../rules';
import { guide } from './guide';
import { arrange } from './layout';
import { lesson } from './lesson';
import { offersOf, whyNot } from './offers';

function Screen({ match }: ScreenProps<View>): JSX.Element {
  const view = match.view.value;
  return (
    <MatchTable
      match={match}
      arrange={arrange}
      offers={match.over.value ? [] : offersOf(view)}
      whyNot={(id, target) => whyNot(view, id, target)}
      explain={() => 'It goes on the card of its own suit that is one higher or one lower.'}
    />
  );
}

export const screen: GameScreen<View> = { Screen, guide, lesson };
