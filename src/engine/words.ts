/** The name under which a seat is spoken to in the second person. */
export const YOU = 'You';

/** The verb's form for this name. Give `thirdPerson` where it is not the verb and an s. */
export const inflected = (name: string, verb: string, thirdPerson = `${verb}s`): string =>
  name === YOU ? verb : thirdPerson;

/** "Ada asks", "You ask". */
export const does = (name: string, verb: string, thirdPerson?: string): string =>
  `${name} ${inflected(name, verb, thirdPerson)}`;

/** A name as it stands after the start of a sentence. */
export const whom = (name: string): string => (name === YOU ? 'you' : name);

export const whose = (name: string): string => (name === YOU ? 'your' : `${name}’s`);

/** "1,234". Written out, since `toLocaleString` is slow enough to show in a table's every render. */
export const grouped = (whole: number): string => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** "You and Ada", "Bob and Cy", to start a sentence. */
export const together = (names: readonly string[]): string =>
  listed([...names.filter((name) => name === YOU), ...names.filter((name) => name !== YOU)]);

/** An estimate, so never 0% or 100%. */
export const percent = (share: number): string => `${Math.min(99, Math.max(1, Math.round(share * 100)))}%`;

/** Text from outside, as a message repeats it: cut short if it is long. */
export const quoted = (text: string): string => `“${String(text).slice(0, 40)}”`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
