import type { Term } from '../../ui/terms';

export const PATIENCE_TERMS: readonly Term[] = [
  { term: 'foundation', meaning: 'A place where one suit is collected in order. Patience is won by filling them all.' },
  { term: 'run', meaning: 'Cards in a pile that are each built on the one below.' },
];
