// As much of a browser's page as a match needs. Import it before anything from src/match.
import { vi } from 'vitest';

const page = Object.assign(new EventTarget(), { visibilityState: 'visible' });
vi.stubGlobal('document', page);
vi.stubGlobal('window', globalThis);

export function turnPage(state: DocumentVisibilityState) {
  page.visibilityState = state;
  page.dispatchEvent(new Event('visibilitychange'));
}
