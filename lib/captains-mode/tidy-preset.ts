import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { optionFinder } from '@/lib/catalog/find-option';
import { isJsonObject } from './preset-schema';

type Tidy = (value: unknown) => unknown;

const text: Tidy = (value) => (typeof value === 'string' ? value.trim() : value);
const onText =
  (change: (text: string) => unknown): Tidy =>
  (value) =>
    typeof value === 'string' ? change(value.trim()) : value;

const word = onText((value) =>
  value
    .normalize('NFKC')
    .toUpperCase()
    .replace(/^NON[ _-]/, 'NON')
    .replace(/[ -]/g, '_'),
);
const flag = onText((value) => (/^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value));
const count = onText((value) => (/^\d+$/.test(value) ? Number(value) : value));
const mask = onText((value) => value.replace(/^0x/i, ''));

const list =
  (item: Tidy): Tidy =>
  (value) =>
    Array.isArray(value) ? value.map(item) : value;

/** Finds each field in any letter case, and takes null for a field left out. */
function object(fields: Record<string, Tidy>): Tidy {
  return (value) => {
    if (!isJsonObject(value)) return value;
    const given = new Map(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
    return Object.fromEntries(
      Object.entries(fields).map(([key, tidy]) => [key, tidy(value[key] ?? given.get(key.toLowerCase()) ?? undefined)]),
    );
  };
}

const limits: Tidy = (value = {}) =>
  isJsonObject(value)
    ? Object.fromEntries(Object.entries(value).map(([category, max]) => [category.trim(), count(max)]))
    : value;

const imageUrls = object({ unit: text, emblem: text, animated_left: text, animated_right: text });
const option = object({ id: text, name: text, category: text, i18nPrefix: text, imageUrls });
const findCivilisation = optionFinder(CIVILISATIONS);

/** "maya" becomes "Mayans". An option with pictures or a name of its own is somebody's custom one, and stays. */
const knownOption: Tidy = (value) => {
  const tidied = option(value);
  if (!isJsonObject(tidied) || typeof tidied.id !== 'string' || tidied.imageUrls) return tidied;
  const known = findCivilisation(tidied.id);
  const name = tidied.name ?? tidied.id;
  return known && typeof name === 'string' && findCivilisation(name) === known
    ? { ...tidied, id: known.id, name: known.name }
    : tidied;
};

const options = { encodedCivilisations: mask, draftOptions: list(knownOption) };

const clockFields = object({
  turnSeconds: count,
  reserveSeconds: count,
  onTimeout: onText((value) => value.toLowerCase().replace(/[ _]/g, '-')),
  pauseOnDisconnect: flag,
});

/** Here alone null has a meaning: as `turnSeconds`, it switches the clock off. */
const clock: Tidy = (value) => {
  const tidied = clockFields(value);
  if (!isJsonObject(value) || !isJsonObject(tidied)) return tidied;
  const untimed = Object.entries(value).some(([key, field]) => field === null && /^\s*turnseconds\s*$/i.test(key));
  const given = Object.entries(tidied).filter(([, field]) => field !== undefined);
  return { ...Object.fromEntries(given), ...(untimed && { turnSeconds: null }) };
};

/** Undoes what typing by hand does to a preset's JSON. Whatever is still wrong is left for `readPreset` to name. */
export const tidyPreset = object({
  name: (value = '') => text(value),
  presetId: text,
  ...options,
  pools: list(object({ id: text, name: text, ...options })),
  turns: list(
    object({
      id: text,
      player: word,
      executingPlayer: word,
      action: word,
      exclusivity: word,
      hidden: flag,
      parallel: flag,
      categories: list(text),
      poolId: text,
    }),
  ),
  categoryLimits: object({ pick: limits, ban: limits }),
  clock,
});
