import { deepStrictEqual, ok } from 'node:assert';
import fc from 'fast-check';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { randomPreset } from '@/lib/draft/testing/random-preset';
import { parseJsonText } from '@/lib/text-file';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { mutateJson } from '../mutate-json';
import { mutateText } from '../mutate-text';
import { accepts, pick, type Target } from '../target';

export function open(): Target {
  const presets = [...Object.values(STARTER_PRESETS), ...fc.sample(randomPreset, { seed: 1, numRuns: 60 })];
  const valid = presets.map((preset) => writePreset(preset));
  return {
    attempt(random) {
      const json = pick(random, valid);
      const text = random(0, 4) ? mutateJson(random, json) : mutateText(random, JSON.stringify(json));
      return accepts(() => {
        const reading = random(0, 1) ? readPresetFile(text, 'The file') : readPreset(parseJsonText(text, 'The body'));
        if (!reading.ok) {
          ok(reading.problems.length > 0 && reading.problems.every(({ message }) => message), 'No reason is given.');
          return false;
        }
        const again = readPreset(JSON.parse(JSON.stringify(writePreset(reading.preset))));
        deepStrictEqual(again.ok ? [] : again.problems, [], 'An accepted preset is refused once it has been exported.');
        return true;
      });
    },
  };
}
