import type { JSX } from 'preact';
import { boxStyle } from '../../../table/layout';
import type { GameScreen, ScreenProps } from '../../screen/contract';
import { GameTable } from '../../screen/game-table';
import type { View } from '../rules';
import './bisley.css';
import { celebration } from './celebration';
import { guide } from './guide';
import { arrange } from './layout';
import { lesson } from './lesson';
import { explain, offersOf, whyNot } from './offers';
import { reviewing } from './reviewing';

function Screen({ client }: ScreenProps<View>): JSX.Element {
  const view = client.view.value;
  return (
    <GameTable
      client={client}
      arrange={arrange}
      offers={client.over.value ? [] : offersOf(view)}
      whyNot={(id, target) => whyNot(view, id, target)}
      explain={(card) => explain(view, card)}
      overlay={({ tray }) => <div class="foundation-tray" style={boxStyle(tray)} />}
    />
  );
}

export const screen: GameScreen<View> = { Screen, guide, lesson, reviewing, celebration };
