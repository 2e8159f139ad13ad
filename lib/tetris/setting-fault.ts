import type { Fault } from '@/lib/fault';
import { COLOURS } from '@/lib/scenario/scenario';
import { PLATFORMS, RESERVED_KEYS } from './install/install-settings';
import { SOLDIER_NAMES } from './looks';
import { GARBAGE_HEADROOM, MAX_TITLE_LENGTH, SETTING_CHOICES, SETTING_RANGES, type SettingsProblem } from './settings';
import { LINK_DEFAULTS } from './share-link-defaults';

const LONGEST_NAME_SHOWN = 40;

const RANGES: Partial<Record<string, { min: number; max: number }>> = SETTING_RANGES;
const CHOICES: Partial<Record<string, readonly string[]>> = {
  ...SETTING_CHOICES,
  platform: PLATFORMS,
  soldier: SOLDIER_NAMES,
};

/** A problem as a page words it: all that its setting must be. */
export function settingFault({ field, fault }: SettingsProblem): Fault {
  if (fault) return fault;
  if (!Object.hasOwn(LINK_DEFAULTS, field)) {
    return { key: 'setting.unknown', values: { field: field.slice(0, LONGEST_NAME_SHOWN) } };
  }
  const name = field.split('.').at(-1) ?? field;
  const [range, choices] = [RANGES[field], CHOICES[name]];
  if (field.startsWith('keys.')) {
    return { key: 'setting.key', values: { field, reserved: Object.keys(RESERVED_KEYS).join(', ') } };
  }
  if (field === 'garbageRows') return { key: 'setting.garbage', values: { field, ...range, free: GARBAGE_HEADROOM } };
  if (range) return { key: 'setting.range', values: { field, ...range } };
  if (choices) return { key: 'setting.choice', values: { field, choices: choices.join(', ') } };
  if (name === 'colour') return { key: 'setting.colour', values: { field, choices: COLOURS.join(', ') } };
  if (field === 'title') return { key: 'setting.title', values: { field, max: MAX_TITLE_LENGTH } };
  return { key: 'setting.onOrOff', values: { field } };
}
