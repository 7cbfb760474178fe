export async function downloadBackup(): Promise<void> {}
