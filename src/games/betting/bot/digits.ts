// Trained figures are shipped as text, a character each, which gzip packs well.
const ZERO = '('.charCodeAt(0);

/** The greatest figure, spelled `~`. */
export const TOP_DIGIT = 86;

export const digitAt = (text: string, index: number): number => text.charCodeAt(index) - ZERO;
export const spellDigits = (digits: readonly number[]): string =>
  digits.map((digit) => String.fromCharCode(ZERO + digit)).join('');
