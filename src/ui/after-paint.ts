/** Puts off work that the next frame can do without until that frame has been drawn. */
export const afterPaint = (work: () => void): void => void requestAnimationFrame(() => setTimeout(work));
