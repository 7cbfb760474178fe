import type { LanMatch } from './control';

export type LanSheet = 'auction' | 'system' | 'score' | 'trick' | 'finish' | 'review' | 'quit';

export interface PartProps {
  readonly match: LanMatch;
  readonly onOpen: (sheet: LanSheet) => void;
}

export interface SheetProps extends PartProps {
  readonly onClose: () => void;
}
