// Games of several people are listed, so that their names can be offered without reading the whole history.
import { valuesUnder } from './database';
import { isCompany, type Summary } from './summary';

export const COMPANY = 'company:';

export type Gathering = Pick<Summary, 'updatedAt' | 'company'>;

export function listIfCompany(store: IDBObjectStore, { id, updatedAt, company }: Summary): void {
  if (company) store.put({ updatedAt, company } satisfies Gathering, COMPANY + id);
}

export const listedGatherings = async (): Promise<Gathering[]> =>
  (await valuesUnder(COMPANY)).filter((data): data is Gathering => isCompany((data as Gathering | null)?.company));
