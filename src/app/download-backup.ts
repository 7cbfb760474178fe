import { counted } from '../engine/words';
import { makeBackup } from '../history/backup-file';
import { dateOf } from '../history/daily';
import { collectBackup } from '../history/export';
import { tell } from './notices';

const LINK_LIFE_MS = 60_000;

export async function downloadBackup(): Promise<void> {
  const { backup, whole } = await collectBackup();
  const now = new Date();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([makeBackup(backup, now)], { type: 'application/json' }));
  link.download = `nibble-${dateOf(now)}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
  const held = `The backup holds ${counted(backup.games.length, 'game')}`;
  tell(whole ? `${held}.` : `${held}. Storage cannot be read, so older games are not in it.`, !whole);
}
