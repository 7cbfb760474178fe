import { hexadecName } from './hexadec';
import { isStandard, standardName } from './standard';

/** The spoken name of a card of either deck. */
export const cardName = (card: string): string => (isStandard(card) ? standardName(card) : hexadecName(card));
