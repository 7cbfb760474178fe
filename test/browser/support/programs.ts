import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the first of these names on the PATH. */
export function findProgram(variable: string, ...names: string[]): string {
  const onPath = names.flatMap((name) => process.env.PATH!.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error(`${names[0]} is not on the PATH. Install it, or set ${variable} to its path.`);
  return found;
}

export const chromiumPath = () => findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome');
