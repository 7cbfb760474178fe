// What home needs of record.ts. It is apart, so that home loads no schema.

/** Rises when the shape of anything stored changes. See docs/formats.md. */
export const FORMAT = 1;

/** The last time that a Date can hold, in milliseconds since 1970. */
export const LATEST_TIME = 8.64e15;

/** `crypto.randomUUID` is missing over plain HTTP. */
export const newId = (): string =>
  [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('-');

export const isObject = (data: unknown): data is Record<string, unknown> => typeof data === 'object' && data !== null;
