import type { Client } from '../../../client/client';
import type { LanView } from '../state';

export type LanClient = Client<LanView>;

export type LanSheet = 'auction' | 'system' | 'score' | 'trick' | 'finish' | 'quit';

export interface PartProps {
  readonly client: LanClient;
  readonly onOpen: (sheet: LanSheet) => void;
}

export interface SheetProps extends PartProps {
  readonly onClose: () => void;
}
