import { tell } from './notices';

/** Hands a link and any words to the share sheet, or else the clipboard. With neither, the link is shown to be copied. */
export async function shareLink(title: string, hash: string, text?: string): Promise<void> {
  const url = new URL(hash, location.href).href;
  try {
    if ('share' in navigator) return await navigator.share({ title, url, ...(text && { text }) });
  } catch (error) {
    if (error instanceof Error && error.name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
    tell('The link is on the clipboard.');
  } catch {
    prompt('Copy this link:', url);
  }
}
