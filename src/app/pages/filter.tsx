import type { JSX } from 'preact';
import { GAMES } from '../../games/catalog';

export const ALL = 'all';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly { readonly id: string; readonly name: string }[];
  readonly onChange: (id: string) => void;
}

export const Filter = ({ label, value, choices, onChange }: Props): JSX.Element => (
  <select
    class="field"
    aria-label={label}
    value={value}
    onChange={({ currentTarget }) => onChange(currentTarget.value)}
  >
    {choices.map(({ id, name }) => (
      <option value={id}>{name}</option>
    ))}
  </select>
);

export const GameFilter = (props: Pick<Props, 'value' | 'onChange'>): JSX.Element => (
  <Filter label="Game" choices={[{ id: ALL, name: 'All games' }, ...GAMES]} {...props} />
);
