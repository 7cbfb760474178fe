export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;
