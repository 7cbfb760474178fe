import type { JSX } from 'preact';
import { capitalised } from '../engine/words';
import { changeSettings, type Settings, settings } from '../storage/settings';
import { Choice, Switch } from '../ui/controls';

interface Props<Name extends keyof Settings> {
  readonly name: Name;
  readonly label: string;
  readonly values: readonly (Settings[Name] & string)[];
}

export const SettingChoice = <Name extends keyof Settings>({ name, label, values }: Props<Name>): JSX.Element => (
  <Choice<unknown>
    label={label}
    value={settings.value[name]}
    choices={values.map((value) => ({ value, label: capitalised(value) }))}
    onChange={(value) => changeSettings({ [name]: value })}
  />
);

export const DealsChoice = (): JSX.Element => (
  <SettingChoice name="deals" label="New patience deals" values={['winnable', 'easy', 'medium', 'hard', 'any']} />
);

type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export const SettingSwitch = ({ name, ...words }: { name: Flag; label: string; detail?: string }): JSX.Element => (
  <Switch {...words} on={settings.value[name]} onChange={(on) => changeSettings({ [name]: on })} />
);

export const LightSwitch = (): JSX.Element => (
  <SettingSwitch
    name="light"
    label="Can I still win?"
    detail="A light that answers after every move of a patience, and marks the game as assisted"
  />
);

export const FourColourSwitch = (): JSX.Element => (
  <Switch
    label="Four-colour deck"
    on={settings.value.fourColour}
    onChange={(on) => changeSettings({ fourColour: on, bridgeFourColour: on })}
  />
);

export const BridgeSwitches = (): JSX.Element => (
  <div>
    <SettingSwitch name="bridgeFourColour" label="Four colours in LAN" />
    <SettingSwitch
      name="bridge"
      label="Bridge’s shapes and names"
      detail="Spades, hearts, diamonds and clubs; aces and kings"
    />
  </div>
);
