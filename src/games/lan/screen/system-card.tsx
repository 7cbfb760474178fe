import type { JSX } from 'preact';
import { Jargon } from '../../../ui/jargon';
import { Sheet } from '../../../ui/sheet';
import { SYSTEM_CARD } from '../bidding';
import type { SheetProps } from './parts';

export const SystemCard = ({ onClose }: SheetProps): JSX.Element => (
  <Sheet title="System card" onClose={onClose}>
    <p class="soft small">
      Every bot bids and signals like this, and takes it that you do. Other suits and levels follow these examples.
    </p>
    <div class="lan-system">
      {SYSTEM_CARD.map(({ title, rows }) => (
        <details>
          <summary>{title}</summary>
          <dl>
            {rows.map(({ call, meaning }) => (
              <div>
                <dt>{call}</dt>
                <dd>
                  <Jargon text={meaning} />
                </dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
    </div>
  </Sheet>
);
