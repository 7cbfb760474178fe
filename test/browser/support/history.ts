import { readFileSync } from 'node:fs';
import type { SavedGame } from '../../../src/storage/record';
import { backupText } from '../../support/backups';
import type { Phone } from './phone';

/** Gives the phone the twelve games of the first release's backup. */
export async function fillHistory(phone: Phone) {
  const buffer = readFileSync('test/fixtures/format-1/backup.json');
  await phone.open('#/settings');
  await phone.page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  await phone.page.getByText('Added 12 games').waitFor();
}

export async function importGames(phone: Phone, games: readonly unknown[]) {
  const buffer = Buffer.from(backupText({ games }));
  await phone.open('#/settings');
  await phone.page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer });
  await phone.page.getByText(`Added ${games.length} games`).waitFor();
}

/** Stores the digests that reviews of these games would have left. */
export function giveAccuracies(
  phone: Phone,
  games: readonly Pick<SavedGame, 'id' | 'cursor' | 'updatedAt'>[],
  accuracyOf: (index: number) => number,
) {
  const digests = games.map(({ id, cursor, updatedAt }, index) => [
    `accuracy:${id}`,
    { id, cursor, updatedAt, accuracy: accuracyOf(index) },
  ]);
  return phone.store(Object.fromEntries(digests));
}
