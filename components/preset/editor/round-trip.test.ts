import { readdirSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { mustRead, oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { imagesOf } from '@/lib/catalog/listed-options';
import { MAPS } from '@/lib/catalog/maps';
import { checkPreset } from '@/lib/preset/check-preset';
import { addOptions, changeOption, setPoolOptions } from '@/lib/preset/edit-options';
import { duplicateTurn, mirrored, moveRun } from '@/lib/preset/edit-turns';
import { allOptions, type Preset } from '@/lib/preset/preset';
import { sameRules } from '@/lib/preset/same-rules';
import { turnRuns } from '@/lib/preset/turn-runs';
import { hasSharedData, readSharedJson, readSharedLines, sharedPath } from '@/lib/testing/shared-data';
import { withKeys } from './keyed-turns';
import { sourceOf } from './option-source';
import { forgetWork, keepWork, outlivesTab, recallWork } from './unsaved-work';

function storage() {
  const items = new Map<string, string>();
  return {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => items.set(key, text),
    removeItem: (key: string) => items.delete(key),
  };
}

beforeEach(() => {
  vi.stubGlobal('sessionStorage', storage());
  vi.stubGlobal('localStorage', storage());
});

/** Opens a preset, edits it, reloads the page, saves, and imports what is then exported. */
function throughEditor(preset: Preset, edit = (opened: Preset) => opened): Preset {
  keepWork('work', { preset: edit({ ...preset, turns: withKeys(preset.turns) }) });
  const check = checkPreset(recallWork('work')!.preset);
  const exported = check.ok ? readPresetFile(JSON.stringify(writePreset(check.preset)), 'The export') : check;
  if (!exported.ok) throw new Error(exported.problems[0]?.message);
  return exported.preset;
}

/** Edits that cancel out, and touch every turn and pool on the way. */
function fidget(preset: Preset): Preset {
  const last = turnRuns(preset.turns).length - 1;
  const moved = moveRun(moveRun(preset.turns.map(mirrored), 0, last), last, 0).map(mirrored);
  const turns = duplicateTurn(moved, moved.length - 1).slice(0, moved.length);
  return preset.pools.reduce<Preset>((next, { id, options }) => setPoolOptions(next, id, options), {
    ...preset,
    turns,
  });
}

test('regression: a preset saved with custom maps keeps them when it is customised', () => {
  const lake = { id: 'My Lake', name: 'My Lake', category: 'water', images: imagesOf('/api/pictures/abc') };
  const saved = throughEditor(mustRead(oldPreset()), (opened) => setPoolOptions(opened, 'default', [MAPS[0]!, lake]));
  expect(sourceOf(saved.pools[0]!)).toMatchObject({ custom: true, set: { id: 'aoe2maps' } });
  const customised = throughEditor(saved, (opened) =>
    changeOption(addOptions(opened, 'default', [MAPS[1]!]).preset, MAPS[0]!.id, { category: 'land' }),
  );
  expect(allOptions(customised)).toEqual([{ ...MAPS[0], category: 'land' }, lake, MAPS[1]]);
});

test.each([53, 54, 55, 63])(
  'regression: a mask of %i civilisations loses no bit, though a number holds 53',
  (count) => {
    const encodedCivilisations = (2n ** BigInt(count) - 1n).toString(16);
    const saved = throughEditor(mustRead(oldPreset({ encodedCivilisations })), fidget);
    expect(allOptions(saved)).toHaveLength(count);
    expect(writePreset(saved).encodedCivilisations).toBe(encodedCivilisations);
  },
);

test('a civilisation given a picture leaves the mask, which could not hold it', () => {
  const masked = setPoolOptions(mustRead(oldPreset()), 'default', [...CIVILISATIONS]);
  const saved = throughEditor(masked, (opened) => changeOption(opened, 'Franks', { images: imagesOf('/f.png') }));
  expect(allOptions(saved)).toHaveLength(CIVILISATIONS.length);
  expect(allOptions(saved).find(({ id }) => id === 'Franks')?.images?.unit).toBe('/f.png');
});

test('a tab that saves leaves the unsaved work of a closed tab', () => {
  const [mine, theirs] = ['Mine', 'Theirs'].map((name) => ({ preset: mustRead(oldPreset({ name })) }));
  keepWork('work', theirs!);
  expect(outlivesTab('work', mine!)).toBe(false);
  forgetWork('work', mine!);
  expect(recallWork('work')).toEqual(theirs);
});

describe.skipIf(!hasSharedData)('against the old site', () => {
  test('every valid preset goes through the editor and export with its meaning intact', () => {
    const real = readdirSync(sharedPath('real'))
      .filter((name) => name.endsWith('.json'))
      .map((name) => readSharedJson('real', name))
      .map((json) => json.preset ?? json);
    const cases = readSharedLines('preset-validation.jsonl').filter((row) => row.outcome === 'valid');
    const playable = cases.filter((row) => !row.originalBug || readPreset(row.preset).ok);
    const all = [...real, ...[...playable, ...readSharedLines('conformance-public.jsonl')].map((row) => row.preset)];
    expect(all).toHaveLength(333);
    const byId = (preset: Preset) => new Map(allOptions(preset).map((option) => [option.id, option]));
    for (const json of all) {
      const preset = mustRead(json);
      expect(writePreset(throughEditor(preset))).toEqual(writePreset(preset));
      const edited = throughEditor(preset, fidget);
      expect(sameRules(edited, preset), preset.name).toBe(true);
      expect(byId(edited)).toEqual(byId(preset));
    }
  });
});
