import { readTags } from './details';
import { PRESET_KINDS, type PresetKind } from './preset-kind';
import { PRESET_SORTS, type PresetSort } from './search';

export const OPEN_SHELVES = ['all', 'starters'] as const;
export const SHELVES = [...OPEN_SHELVES, 'mine', 'starred', 'archived'] as const;
export type Shelf = (typeof SHELVES)[number];

const MAX_TEXT_LENGTH = 200;

/** What the library's page shows, as its address says it. */
export interface LibraryQuery {
  shelf: Shelf;
  q: string;
  tag: string;
  kind?: PresetKind;
  sort?: PresetSort;
  page: number;
}

export type SearchParams = Record<string, string | string[] | undefined>;

export function firstParam(params: SearchParams, name: string): string {
  return [params[name]].flat()[0] ?? '';
}

/** Whatever makes no sense is left at its default. */
export function readLibraryQuery(params: SearchParams): LibraryQuery {
  const text = (name: string): string => firstParam(params, name).trim().slice(0, MAX_TEXT_LENGTH);
  return {
    shelf: SHELVES.find((shelf) => shelf === text('shelf')) ?? 'all',
    q: text('q'),
    tag: readTags(text('tag'))[0] ?? '',
    kind: PRESET_KINDS.find((kind) => kind === text('kind')),
    sort: PRESET_SORTS.find((sort) => sort === text('sort')),
    page: Math.max(1, Number.parseInt(text('page')) || 1),
  };
}

/** People look for their own latest work, and for what others play most. */
export function sortOf({ shelf, sort }: LibraryQuery): PresetSort {
  return sort ?? (shelf === 'mine' || shelf === 'archived' ? 'new' : 'used');
}

export function libraryParams({ shelf = 'all', page = 1, ...rest }: Partial<LibraryQuery>): URLSearchParams {
  const given = { shelf: shelf !== 'all' && shelf, ...rest, page: page > 1 && page };
  return new URLSearchParams(Object.entries(given).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
}

export function libraryHref(query: Partial<LibraryQuery>): string {
  const params = libraryParams(query).toString();
  return params ? `/presets?${params}` : '/presets';
}
