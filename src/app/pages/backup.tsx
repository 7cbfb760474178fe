import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { counted, grouped, listed } from '../../engine/words';
import { importBackup, type Imported, type Progress } from '../../history/import';
import { saveBackup } from '../save-backup';

const MOST_PROBLEMS_LISTED = 10;

interface Report {
  readonly text: string;
  readonly problems?: readonly string[];
  readonly busy?: boolean;
}

/** A long import goes on while the player is on other pages, and its report waits for them. */
const report = signal<Report>({ text: '' });

function reportOf({ added, advanced, known, refused, tries, files, problems, missingPart }: Imported): Report {
  const additions = [
    ...(added > 0 ? [counted(added, 'game')] : []),
    ...(tries > 0 ? [counted(tries, 'puzzle result')] : []),
  ];
  const sentences = [
    additions.length > 0 ? `Added ${listed(additions)}.` : 'Added nothing.',
    advanced > 0 && `Brought ${counted(advanced, 'game')} up to date.`,
    known > 0 && `${counted(known, 'game was', 'games were')} here already.`,
    refused > 0 && `${counted(refused, 'game')} could not be read.`,
    missingPart && `This backup is in several files, and part ${missingPart} was not among those just imported.`,
  ];
  const unlisted = problems.length - MOST_PROBLEMS_LISTED;
  return {
    text: files > 0 ? sentences.filter(Boolean).join(' ') : 'Nothing was changed.',
    problems: [...problems.slice(0, MOST_PROBLEMS_LISTED), ...(unlisted > 0 ? [`And ${grouped(unlisted)} more.`] : [])],
  };
}

const stopped = (error: unknown): Report => ({
  text: 'The import stopped. Nothing was lost, and importing again brings in the rest.',
  problems: [String(error)],
});

async function importChosen(input: HTMLInputElement): Promise<void> {
  const files = [...(input.files ?? [])];
  if (files.length === 0) return;
  const progress = ({ file, done, total }: Progress): void => {
    const where = files.length > 1 ? `, in file ${file} of ${files.length}` : '';
    report.value = { text: `Importing ${grouped(done)} of ${grouped(total)}${where}…`, busy: true };
  };
  report.value = { text: 'Importing…', busy: true };
  report.value = await importBackup(files, progress).then(reportOf, stopped);
  input.value = '';
}

function forgetReport(): void {
  if (!report.peek().busy) report.value = { text: '' };
}

export function BackupPanel(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { text, problems, busy = false } = report.value;
  useEffect(() => forgetReport, []);
  return (
    <section class="panel stack">
      <h2>Backup</h2>
      <p class="soft small">
        Your games live only on this device. A backup holds all of them, with their reviews and your puzzle results, in
        one file or, for a very long history, in several. Importing adds to what is here.
      </p>
      <div class="row">
        <button class="button" disabled={busy} onClick={saveBackup}>
          Export
        </button>
        <button class="button" disabled={busy} onClick={() => chooser.current?.click()}>
          Import
        </button>
      </div>
      <input type="file" multiple hidden ref={chooser} onChange={({ currentTarget }) => importChosen(currentTarget)} />
      <div class="import-report" role="status" aria-busy={busy}>
        <p>{text}</p>
        {problems?.map((problem) => (
          <p class="problem small">{problem}</p>
        ))}
      </div>
    </section>
  );
}
