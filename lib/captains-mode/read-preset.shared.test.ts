import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedJson, readSharedLines, sharedPath } from '@/lib/testing/shared-data';
import { readPreset, validationCodes } from './read-preset';
import { mustRead } from './testing/old-presets';
import { writePreset } from './write-preset';

describe.skipIf(!hasSharedData)('against the old site', () => {
  const realPresets = () =>
    readdirSync(sharedPath('real'))
      .filter((name) => name.endsWith('.json'))
      .map((name) => readSharedJson('real', name))
      .map((json) => json.preset ?? json);

  test('every validation case has the same outcome and codes', () => {
    const rows = readSharedLines('preset-validation.jsonl').filter((row) => !row.originalBug);
    expect(rows).toHaveLength(286);
    for (const row of rows) {
      const reading = readPreset(row.preset);
      expect.soft(reading.ok ? [] : validationCodes(reading.problems), row.id).toEqual(row.codes ?? ['VLD_999']);
    }
  });

  test('what it accepts by mistake is refused, or warned about where it could be played', () => {
    const verdicts = readSharedLines('preset-validation.jsonl')
      .filter((row) => row.originalBug)
      .map((row) => readPreset(row.preset))
      .map((reading) => (reading.ok ? `warn ${reading.warnings[0]?.kind}` : `refuse ${reading.problems[0]?.kind}`));
    expect(verdicts).toEqual([
      'warn stealRevealedInParts',
      'refuse captainRunsControl',
      'refuse captainRunsControl',
      'refuse captainRunsControl',
      'warn serverInPair',
      'warn optionsRunOut',
      'warn nothingToTake',
      'refuse reservedOption',
      'refuse reservedOption',
      'warn oddLimit',
      'warn nothingOffered',
      'warn unnamed',
    ]);
  });

  test('real presets read without a warning', () => {
    expect(realPresets().map(readPreset)).toMatchObject(Array(8).fill({ ok: true, warnings: [] }));
  });

  test('a normalised flat preset is written back as it came', () => {
    for (const name of ['draft-2026-flat-tcc3-civs.json', 'draft-2026-flat-tcc3-maps.json']) {
      const { preset } = readSharedJson('real', name);
      expect(writePreset(mustRead(preset), preset.presetId)).toEqual(preset);
    }
  });

  test('no turn of a draft that was played to its end is said to be certainly skipped', () => {
    for (const { id, preset } of readSharedLines('conformance-public.jsonl')) {
      const reading = readPreset(preset);
      expect(reading.ok && reading.warnings.filter(({ kind }) => kind.startsWith('nothing')), id).toEqual([]);
    }
  });

  test('writing and reading again changes nothing but missing turn ids', () => {
    for (const json of [...realPresets(), ...readSharedLines('conformance-public.jsonl').map((row) => row.preset)]) {
      const preset = mustRead(json);
      const turns = preset.turns.map((turn) => ({ id: expect.any(String), ...turn }));
      expect(mustRead(JSON.parse(JSON.stringify(writePreset(preset))))).toEqual({ ...preset, turns });
    }
  });
});
