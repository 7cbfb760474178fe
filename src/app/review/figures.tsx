import type { JSX } from 'preact';
import type { Unit } from '../../engine/judge';
import { counted } from '../../engine/words';
import type { Ledger } from '../../review/course';
import type { Reviewer } from '../../review/reviewer';
import { accuracyOf, isMistaken } from '../../storage/review-record';
import { amount } from './words';

/** Below this, small losses have added up, though none is a mistake. */
const CLEAN_ACCURACY = 95;

function verdictOf({ findings, stage }: Reviewer): [string, string] {
  const mistakes = findings.value.filter(isMistaken).length;
  const accuracy = accuracyOf(findings.value);
  const none = (accuracy ?? 100) < CLEAN_ACCURACY ? 'No clear mistake' : 'No mistake';
  const found = mistakes === 0 ? none : counted(mistakes, 'mistake');
  const among = `in ${counted(findings.value.length, 'decision')}`;
  if (stage.value === 'failed') return ['The judge broke down', 'What it found is kept'];
  if (stage.value === 'judging') return ['Judging…', findings.value.length > 0 ? `${found} so far` : ''];
  if (findings.value.length === 0) return ['Nothing to judge', 'There was no decision to make'];
  return [found, accuracy === undefined ? `${among}, and none could go wrong` : among];
}

/** The accuracy in a ring, beside the count of mistakes and the progress. */
export function Accuracy({ reviewer }: { reviewer: Reviewer }): JSX.Element {
  const exact = accuracyOf(reviewer.findings.value);
  const accuracy = exact === undefined ? undefined : Math.round(exact);
  const isJudging = reviewer.stage.value === 'judging';
  const [verdict, detail] = verdictOf(reviewer);
  return (
    <div class="verdict-row">
      <p class="accuracy-ring" style={{ '--share': `${accuracy ?? 0}%` }}>
        <b>{accuracy === undefined ? '–' : `${accuracy}%`}</b> <small>accuracy</small>
      </p>
      <div>
        <p data-judging={isJudging}>
          <strong role="status">{verdict}</strong> <span class="soft">{detail}</span>
        </p>
        {isJudging && <progress aria-label="Decisions judged" max={reviewer.total || 1} value={reviewer.done.value} />}
      </div>
    </div>
  );
}

interface LedgerProps {
  /** Undefined until all is judged. */
  readonly ledger?: Ledger;
  readonly unit: Unit;
  /** Whose play it is: "Your". */
  readonly owner: string;
  readonly isBrokenOff: boolean;
}

/** How much of the result was the cards, and how much the play. */
export function CardsAndPlay({ ledger, unit, owner, isBrokenOff }: LedgerProps): JSX.Element {
  const largest = Math.max(Math.abs(ledger?.cards ?? 0), Math.abs(ledger?.play ?? 0), unit === 'chance' ? 1 : 1e-9);
  const row = (label: string, part: keyof Ledger): JSX.Element => {
    const value = ledger?.[part] ?? 0;
    const isChange = part === 'cards' || part === 'play';
    return (
      <tr class={part}>
        <th scope="row">{label}</th>
        <td class={value < 0 ? 'down' : 'up'}>
          {isChange && <i style={`width:${(50 * Math.abs(value)) / largest}%`} />}
        </td>
        <td>{ledger ? amount(value, unit, isChange || unit !== 'chance') : '…'}</td>
      </tr>
    );
  };
  return (
    <table class="figures ledger">
      <tbody>
        {unit === 'chance' && row('Chance at first', 'start')}
        {row('The cards', 'cards')}
        {row(`${owner} play`, 'play')}
        {row(isBrokenOff ? 'On giving up' : 'Result', 'result')}
      </tbody>
    </table>
  );
}
