import { sum } from '../../../engine/sum';
import type { Names } from '../../../engine/words';
import type { JSX } from 'preact';
import { hexadecName, valueOf } from '../../../cards/hexadec';
import { CardPicture } from '../../../table/card-picture';
import { Sheet } from '../../../ui/sheet';
import { tellAward } from '../../betting/narrate';
import { Holding, Improving, ShareBeaten } from '../../betting/screen/panels';
import { exactPercent } from '../../betting/screen/words';
import { saveSum, worthOf } from '../saves';
import { FIRST_CARDS, ownSaves, type View } from '../state';
import type { DumpOdds } from '../strength';
import type { Disk } from '../surge';
import type { Strength } from './strength';
import type { Step } from './surge-steps';

function DumpWords({ now, odds }: { now: Disk; odds: DumpOdds }): JSX.Element {
  const { better, typical, full } = odds;
  const gain = typical?.full && !now.full ? 'mostly to a full dump' : `from ${now.worth} to about ${typical?.worth}`;
  return (
    <>
      <Improving chance={better} /> {typical && <span>{gain}</span>}{' '}
      {(full > 0 || now.full) && <span>{exactPercent(full)} to save all</span>}
    </>
  );
}

function costOf(now: Disk, after: Disk): string {
  if (now.full && !after.full) return 'Loses the full dump';
  return after.worth < now.worth ? `${now.worth - after.worth} less with this save` : 'Same with this save';
}

function DiskWords({ size, now, afterSave }: Strength): JSX.Element {
  const { worth, left, full } = afterSave ?? now;
  return (
    <>
      <b class="holding-lead">Worth {worth}</b> {afterSave && <i>{costOf(now, afterSave)} </i>}
      <span>{full ? `All ${size} cards save` : `${size - left.length} of ${size} cards save`}</span>
    </>
  );
}

/** What the player's RAM would come to if the power surge came now, or what a dump may make of it. */
export function DiskNow({ strength, onClick }: { strength: Strength; onClick: () => void }): JSX.Element {
  const { size, now, share, odds } = strength;
  const words = odds ? <DumpWords {...{ now, odds }} /> : <DiskWords {...strength} />;
  return (
    <Holding
      more="See the sums"
      foot={size > 0 && <ShareBeaten share={share} beforeDump={odds !== undefined} />}
      onClick={onClick}
    >
      {size > 0 ? words : <span>Make 4, 8 or 16 with shared cards</span>}
    </Holding>
  );
}

function StrengthInFull({ size, afterSave, share, odds }: Strength): JSX.Element | null {
  if (share === undefined) return null;
  return (
    <>
      <p class="small">
        If the power surge came now{afterSave && ', after the save that you have picked'}, you would beat{' '}
        <b>{exactPercent(share)}</b> of all {size}-card hands against this Data Stream.
        {odds &&
          ` This dump makes your hand better in ${exactPercent(odds.better)} of draws, and worse in ${exactPercent(odds.worse)}.`}
      </p>
      <p class="soft small">
        A hand that saves every card beats any that does not; then the greater worth wins. Rivals who have dumped hold
        better hands than most.
        {size === FIRST_CARDS && ' Two cards for each player, and three for the stream, are still to come.'}
      </p>
    </>
  );
}

interface SumsProps {
  readonly view: View;
  readonly strength: Strength;
  readonly onClose: () => void;
}

export function SumsSheet({ view, strength, onClose }: SumsProps): JSX.Element {
  const { saves, left, worth } = strength.now;
  const made = ownSaves(view);
  return (
    <Sheet title={view.hand.length > 0 ? `Worth ${worth} as it stands` : 'The sums'} onClose={onClose}>
      <p class="small">
        A card saves if its sum or difference with a card of the Data Stream is 4, 8 or 16. A to F count 10 to 15.
        {view.saveRule === 'combine' && ' Two cards may add up together, and each stream card serves you once.'}
      </p>
      <ul class="sums list">
        {[...made, ...saves].map((save) => (
          <li>
            {save.cards.map((card) => (
              <CardPicture card={card} />
            ))}
            <span class="sums-words">
              <strong>{saveSum(save)}</strong>
              <small>
                {made.includes(save) ? 'saved ' : ''}against the {hexadecName(save.against)}
              </small>
            </span>
            <b>+{worthOf(save)}</b>
          </li>
        ))}
      </ul>
      {left.length > 0 && (
        <p class="soft small">
          Not saved yet: {left.map(hexadecName).join(', ')}, worth {sum(left.map(valueOf))}.
        </p>
      )}
      <StrengthInFull {...strength} />
    </Sheet>
  );
}

function tellStep({ result }: View, step: Step, names: Names): string {
  const pots = result?.pots ?? [];
  if (step.type === 'outcome') return step.why;
  if (step.type === 'card') return `The ${hexadecName(step.card)} joins the Data Stream.`;
  if (step.type === 'award') return `${tellAward(pots, step.pot, names)} ${pots[step.pot].why}`;
  return 'Power surge: every RAM (hand) is shown, and saved in the best way there is.';
}

/** One step of a showdown, in words. */
export function Commentary({ view, step, names }: { view: View; step: Step; names: Names }): JSX.Element {
  return (
    <p>
      <strong class="verdict-award">
        {step.title} · {view.result?.pots[step.pot].bits} bits
      </strong>
      {step.type === 'save' ? (
        <>
          {names[step.seat].text} +{worthOf(step.save)}
          <b class="surge-sum">{saveSum(step.save)}</b>
        </>
      ) : (
        tellStep(view, step, names)
      )}
    </p>
  );
}
