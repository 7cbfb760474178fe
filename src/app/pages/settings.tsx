import type { JSX } from 'preact';
import { listed } from '../../engine/words';
import { GAMES } from '../../games/catalog';
import { changeSettings, settings } from '../../storage/settings';
import { Switch } from '../../ui/controls';
import { canVibrate } from '../../ui/feedback';
import { Page } from '../page';
import {
  BridgeSwitches,
  DealsChoice,
  FourColourSwitch,
  LightSwitch,
  SettingChoice,
  SettingSwitch,
} from '../setting-choices';
import { isUpdatePutOff, safeUpdate, UPDATE_NEWS } from '../update';
import { BackupPanel } from './backup';

const AIDS = [...new Map(GAMES.flatMap(({ aids }) => aids.map((aid) => [aid.name, aid] as const))).values()];

function AidSwitches(): JSX.Element {
  const { aids } = settings.value;
  return (
    <>
      {AIDS.map(({ name, label, on }) => (
        <Switch
          label={label}
          detail={listed(GAMES.filter((spec) => spec.aids.some((aid) => aid.name === name)).map((spec) => spec.name))}
          on={aids[name] ?? on}
          onChange={(chosen) => changeSettings({ aids: { ...aids, [name]: chosen } })}
        />
      ))}
    </>
  );
}

function PutOffUpdate(): JSX.Element | null {
  if (!isUpdatePutOff.value || !safeUpdate.value) return null;
  return (
    <section class="panel stack">
      <p>{UPDATE_NEWS}</p>
      <button class="button primary" onClick={safeUpdate.value}>
        Update
      </button>
    </section>
  );
}

export const SettingsPage = (): JSX.Element => (
  <Page title="Settings">
    <PutOffUpdate />
    <section class="panel stack">
      <h2>Play</h2>
      <DealsChoice />
      <SettingChoice name="pace" label="The bots’ pace" values={['slow', 'normal', 'fast']} />
      <div>
        <LightSwitch />
        <AidSwitches />
      </div>
    </section>
    <section class="panel stack">
      <h2>Look and feel</h2>
      <SettingChoice name="theme" label="Theme" values={['auto', 'light', 'dark']} />
      <div>
        <FourColourSwitch />
        <SettingSwitch name="decimals" label="Decimal values" detail="Shows 10 to 15 on the cards A to F" />
        <SettingSwitch name="leftHanded" label="Left-handed layout" />
        <SettingSwitch name="reducedMotion" label="Reduced motion" detail="Always on if your system asks for it" />
        <SettingSwitch name="sound" label="Sounds" />
        {canVibrate() && <SettingSwitch name="vibration" label="Vibration" />}
        <SettingSwitch name="reactions" label="Table talk" detail="Rivals say a word now and then" />
      </div>
    </section>
    <section class="panel stack">
      <h2>LAN’s cards</h2>
      <BridgeSwitches />
    </section>
    <BackupPanel />
  </Page>
);
