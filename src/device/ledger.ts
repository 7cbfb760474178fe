import { forgetOwed, noteOwed, owedTo } from '../storage/owed';
import type { Ledger } from '../together/member';
import { loadLine } from './stored-line';

/** Without storage, a game is owed only for as long as the table is open. */
export const ledger: Ledger = {
  add: (token, id, seat) => void noteOwed(token, id, seat).catch(() => undefined),
  remove: (token, id) => void forgetOwed(token, id).catch(() => undefined),
  async *owedTo(token) {
    for (const { id, seat } of await owedTo(token).catch(() => [])) {
      const read = await loadLine(id);
      if (read?.ok) yield { record: read.value.record, seat };
      else if (!read) ledger.remove(token, id);
    }
  },
};
