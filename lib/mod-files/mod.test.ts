import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasSharedData, readSharedJson, sharedPath } from '@/lib/testing/shared-data';
import { doubleParticleDuration } from './particle';
import { buildSilentSound } from './silent-sound';

const PARTICLE = '{\r\n\t"AtlasFile": "textures\\\\blast.png",\r\n\t"Duration": 1.5,\r\n\t"StartDuration": 0.25\r\n}';
const doubled = (bytes: Uint8Array) =>
  JSON.parse(Buffer.from(doubleParticleDuration({ name: 'impact_petard.json', bytes })).toString());

test('the sound is a RIFF file of 4,800 silent samples', () => {
  const sound = Buffer.from(buildSilentSound());
  expect([sound.toString('latin1', 0, 4), sound.readUInt32LE(4)]).toEqual(['RIFF', sound.length - 8]);
  expect(sound.subarray(sound.indexOf('data') + 8)).toEqual(Buffer.alloc(9600));
});

test.each([
  ['as the game has it', Buffer.from(PARTICLE)],
  ['saved by Notepad', Buffer.from(`\uFEFF${PARTICLE}`, 'utf16le')],
  ['with its number in quotes', Buffer.from(PARTICLE.replace('1.5', '"1.5"'))],
])('a particle %s lasts twice as long and is otherwise the same', (_form, bytes) => {
  expect(doubled(bytes)).toEqual({ AtlasFile: 'textures\\blast.png', Duration: 3, StartDuration: 0.25 });
});

test.each([
  ['it has no "Duration"', '{"Title": "A mod"}'],
  ['it has no "Duration"', 'null'],
  ['must be a number of seconds', '{"Duration": "long"}'],
  ['must be a number of seconds', '{"Duration": 1e999}'],
  ['is not valid JSON: at line 1', '{"Duration": 1,5}'],
  ['is too large', ' '.repeat(70_000)],
])('a particle is refused: %s', (cause, text) => {
  expect(() => doubled(Buffer.from(text))).toThrow(cause);
});

describe.skipIf(!hasSharedData)('real files', () => {
  test('the sound equals one that vgmstream decodes', () => {
    expect(Buffer.from(buildSilentSound())).toEqual(readFileSync(sharedPath('mod/silence-generated.wem')));
  });

  test.each(['smoke_hit_sim.json', 'smoke_medium_sim.json'])('%s keeps its other fields', (name) => {
    const particle = readSharedJson('mod/particles', name);
    const bytes = readFileSync(sharedPath('mod/particles', name));
    expect(doubled(bytes)).toEqual({ ...particle, Duration: 2 * particle.Duration });
  });
});
