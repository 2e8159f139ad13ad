import { type FlatSettings, flatten, nest } from './setting-paths';
import { checkSettings, type SettingsCheck, type SettingsProblem, type TetrisSettings } from './settings';
import { LINK_DEFAULTS } from './share-link-defaults';

export const PAGE_PATH = '/mods/tetris';
export const ZIP_PATH = '/mods/tetris/download';

/** What sites add to the links that pass through them. */
const TRACKING = /^(utm_.*|.*clid|igshid|ref|si)$/;
const LONGEST_NAME_SHOWN = 40;

type Value = FlatSettings[string];

/** Names only what differs from `LINK_DEFAULTS`, such as `startLevel=5&keys.hold=V`. */
export function writeShareQuery(settings: TetrisSettings): string {
  const changed = Object.entries(flatten(settings)).filter(([path, value]) => value !== LINK_DEFAULTS[path]);
  return new URLSearchParams(changed.map(([path, value]) => [path, String(value ?? '')])).toString();
}

export function withQuery(path: string, query: string): string {
  return query ? `${path}?${query}` : path;
}

/** Whatever is wrong with the query is listed and left at its default; the rest is kept. */
export function readShareQuery(query: string): { settings: TetrisSettings; problems: SettingsProblem[] } {
  const given = new Map<string, Value>();
  const problems = new Map<string, SettingsProblem>();
  for (const [field, text] of new URLSearchParams(query)) {
    if (Object.hasOwn(LINK_DEFAULTS, field)) given.set(field, readValue(text, LINK_DEFAULTS[field]));
    else if (field && !TRACKING.test(field)) {
      problems.set(field, {
        field,
        message: `${JSON.stringify(field.slice(0, LONGEST_NAME_SHOWN))} is not a setting.`,
      });
    }
  }

  // Each round drops a value, and with none left the defaults pass.
  for (;;) {
    const check = checkWith(given);
    if (check.ok) return { settings: check.settings, problems: [...problems.values()] };
    if (given.size === 0) throw new Error('The link defaults are no longer valid settings.');
    for (const problem of check.problems) problems.set(problem.field, problem);
    for (const path of culprits(given, check.problems)) given.delete(path);
  }
}

function checkWith(given: Iterable<[string, Value]>): SettingsCheck {
  return checkSettings(nest({ ...LINK_DEFAULTS, ...Object.fromEntries(given) }));
}

function readValue(text: string, usual: Value | undefined): Value {
  if (typeof usual === 'string') return text;
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+(\.\d+)?$/.test(text) ? Number(text) : text || null;
}

/** A clash may be reported at a field that the link never set. Then the last value whose absence helps is to blame. */
function culprits(given: Map<string, Value>, problems: SettingsProblem[]): string[] {
  const paths = [...given.keys()];
  const named = paths.filter((path) => problems.some(({ field }) => field === path));
  if (named.length > 0) return named;
  const helpful = paths.findLast((path) => {
    const check = checkWith([...given].filter(([other]) => other !== path));
    return check.ok || check.problems.length < problems.length;
  });
  return helpful ? [helpful] : paths;
}
