import { writeFileSync } from 'node:fs';

/** Writes a module of trained figures. They stand on one line, which Prettier is told to leave. */
export function writeTrained(file: string, command: string, name: string, figures: unknown) {
  const header = `// Written by \`npx tsx test/tools/${command}\`.\n// prettier-ignore`;
  writeFileSync(file, `${header}\nexport const ${name} = ${JSON.stringify(figures)};\n`);
}
