import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted, grouped } from '../../engine/words';
import { readBackup } from '../../history/backup-file';
import { importBackup, type Imported } from '../../history/import';
import { downloadBackup } from '../download-backup';

const MOST_REFUSALS_LISTED = 10;

interface Report {
  readonly text: string;
  readonly problems?: readonly string[];
}

function reportOf({ added, advanced, known, refused }: Imported): Report {
  const sentences = [
    added > 0 ? `Added ${counted(added, 'game')}.` : 'Added nothing.',
    advanced > 0 && `Brought ${counted(advanced, 'game')} up to date.`,
    known > 0 && `${counted(known, 'game was', 'games were')} here already.`,
    refused.length > 0 && `${counted(refused.length, 'game')} could not be read.`,
  ];
  return { text: sentences.filter(Boolean).join(' '), problems: refused.slice(0, MOST_REFUSALS_LISTED) };
}

export function BackupPanel(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const [report, setReport] = useState<Report>({ text: '' });
  const [busy, setBusy] = useState(false);

  const importFile = async (file: File): Promise<Report> => {
    const read = await readBackup(file);
    if (!read.ok) return { text: 'Nothing was changed.', problems: [read.reason] };
    const progress = (done: number): void =>
      setReport({ text: `Importing ${grouped(done)} of ${grouped(read.value.games.length)}…` });
    return reportOf(await importBackup(read.value, progress));
  };

  const onChosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    setReport({ text: 'Importing…' });
    const stopped = (error: unknown): Report => ({
      text: 'The import stopped. Nothing was lost, and importing again brings in the rest.',
      problems: [String(error)],
    });
    setReport(await importFile(file).catch(stopped));
    setBusy(false);
    input.value = '';
  };

  return (
    <section class="panel stack">
      <h2>Backup</h2>
      <p class="soft small">
        Your games live only on this device. A backup is one file with all of them, and importing one adds to what is
        here.
      </p>
      <div class="row">
        <button class="button" onClick={downloadBackup}>
          Export
        </button>
        <button class="button" disabled={busy} onClick={() => chooser.current?.click()}>
          Import
        </button>
      </div>
      <input type="file" hidden ref={chooser} onChange={({ currentTarget }) => onChosen(currentTarget)} />
      <div class="import-report" role="status" aria-busy={busy}>
        <p>{report.text}</p>
        {report.problems?.map((problem) => (
          <p class="problem small">{problem}</p>
        ))}
      </div>
    </section>
  );
}
