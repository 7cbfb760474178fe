import { tell } from './notices';

/** Hands a link to the share sheet, or else to the clipboard. Where there is neither, it is shown to be copied. */
export async function shareLink(title: string, hash: string): Promise<void> {
  const url = new URL(hash, location.href).href;
  try {
    if ('share' in navigator) return await navigator.share({ title, url });
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(url);
    tell('The link is on the clipboard.');
  } catch {
    prompt('Copy this link:', url);
  }
}
