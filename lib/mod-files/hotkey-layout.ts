import type { Key } from './keys';

/** `spare` is a byte of unknown use, which is kept. */
export type Hotkey = Key & { id: number; spare: number };

export type HotkeyFile = {
  /** A profile named X is the two files `X.hkp` (profile) and `X/Base.hkp` (base). */
  kind: 'profile' | 'base';
  version: '4.20' | '4.32';
  /** In a base file, the unit, game and cycle lists come first. */
  lists: Hotkey[][];
  /** The number of zero bytes at the end, which some editors leave. */
  padding: number;
};

/** Reads or writes, so that the layout is stated once. Each method is given what to write, and returns what is there. */
export type Cursor = {
  /** Fixed text, which only format 4.32 has. */
  tag(text: string): void;
  count(value: number | undefined): number;
  hotkey(value: Hotkey | undefined): Hotkey;
};

const BASE_LISTS = ['allUnitCommandHotkeys', 'allGameCommandHotkeys', 'allCycleCommandHotkeys'];

/** Walks all that follows a file's version number. */
export function walkLists(cursor: Cursor, kind: HotkeyFile['kind'], lists: Hotkey[][] = []): Hotkey[][] {
  function within<T>(name: string, walk: () => T): T {
    cursor.tag(`${name}Begin`);
    const result = walk();
    cursor.tag(`${name}End`);
    return result;
  }

  function hotkeys(count: number, list: Hotkey[] | undefined): Hotkey[] {
    return times(count, (place) =>
      within('HandlerBaseGroup', () => {
        cursor.tag('\x60\x0a\x10\x00GroupHeaderGuard');
        return cursor.hotkey(list?.[place]);
      }),
    );
  }

  const counted = (list: Hotkey[] | undefined): Hotkey[] => hotkeys(cursor.count(list?.length), list);

  if (kind === 'profile') {
    const count = cursor.count(lists.length);
    return within('baseHotkeys', () => within('sharedHotkeyGroups', () => times(count, (n) => counted(lists[n]))));
  }
  const detached = lists.slice(BASE_LISTS.length);
  return within('additionalHotkeys', () => [
    ...BASE_LISTS.map((name, n) => within(name, () => counted(lists[n]))),
    ...within('detachedHotkeyGroups', () =>
      times(cursor.count(detached.length), (n) => {
        const count = cursor.count(detached[n]?.length);
        return within('detachedHotkeysGroup', () => hotkeys(count, detached[n]));
      }),
    ),
  ]);
}

function times<T>(length: number, make: (place: number) => T): T[] {
  return Array.from({ length }, (_, place) => make(place));
}
