import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './controls.css';
import { Icon, type IconName } from './icon';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
  readonly onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export function Choice<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly detail?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export const Switch = ({ label, detail, on, onChange }: SwitchProps): JSX.Element => (
  <label class="item">
    <span>
      {label}
      {detail && <small>{detail}</small>}
    </span>
    <input class="switch" type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
  </label>
);

interface ItemProps {
  readonly icon: IconName;
  readonly detail?: string;
  readonly href?: string;
  readonly disabled?: boolean;
  readonly onClick?: () => void;
  readonly children: ComponentChildren;
}

/** A line of a menu: a link if it has an `href`, or else a button. */
export function Item({ icon, detail, href, disabled, onClick, children }: ItemProps): JSX.Element {
  const content = (
    <>
      <Icon name={icon} />
      <span>
        {children}
        {detail && <small>{detail}</small>}
      </span>
    </>
  );
  return href ? (
    <a class="item" href={href}>
      {content}
    </a>
  ) : (
    <button class="item" disabled={disabled} onClick={onClick}>
      {content}
    </button>
  );
}
