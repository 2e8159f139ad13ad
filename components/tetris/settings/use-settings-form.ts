import { useEffect, useMemo, useState } from 'react';
import { type FlatSettings, flatten, nest } from '@/lib/tetris/setting-paths';
import { checkSettings, parseSettings, type SettingsProblem, type TetrisSettings } from '@/lib/tetris/settings';
import { PAGE_PATH, withQuery, writeShareQuery } from '@/lib/tetris/share-link';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 400;

export interface SettingsForm {
  /** As typed, right or wrong. */
  values: FlatSettings;
  problems: SettingsProblem[];
  /** With its last valid value for each field that is wrong. `query` is their share link's. */
  settings: TetrisSettings;
  query: string;
  change: (changes: FlatSettings) => void;
}

/** The page's address follows the form, so that reloading it or coming back to it loses nothing. */
export function useSettingsForm(initial: TetrisSettings): SettingsForm {
  const [state, setState] = useState({
    values: flatten(initial),
    problems: [] as SettingsProblem[],
    settings: initial,
  });
  const query = useMemo(() => writeShareQuery(state.settings), [state.settings]);
  const [touched, setTouched] = useState(false);

  useEffect(() => {
    if (!touched) return;
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    function cancel(): void {
      clearTimeout(timer);
      removeEventListener('click', write, true);
    }
    function write(): void {
      cancel();
      if (location.pathname === PAGE_PATH) history.replaceState(null, '', withQuery(PAGE_PATH, query));
    }
    // Changing the address after a link has been clicked would call that navigation off.
    addEventListener('click', write, true);
    return cancel;
  }, [touched, query]);

  function change(changes: FlatSettings): void {
    setTouched(true);
    setState((before) => {
      const values = { ...before.values, ...changes };
      const check = checkSettings(nest(values));
      if (check.ok) return { values, problems: [], settings: check.settings };
      // One field that is wrong, or half typed, does not hold up the others.
      const last = flatten(before.settings);
      const kept = Object.fromEntries(check.problems.map(({ field }) => [field, last[field] ?? null]));
      const rest = checkSettings(nest({ ...values, ...kept }));
      const settings = rest.ok ? rest.settings : { ...before.settings, ...installOf(values) };
      return { values, problems: check.problems, settings };
    });
  }

  return { ...state, query, change };
}

/** Their controls give only valid values, and show what `settings` holds. */
function installOf(values: FlatSettings): Pick<TetrisSettings, 'keys' | 'platform' | 'visualMod'> {
  const typed = nest(values);
  const { keys, platform, visualMod } = parseSettings({
    keys: typed.keys,
    platform: typed.platform,
    visualMod: typed.visualMod,
  });
  return { keys, platform, visualMod };
}
