import type { Preset } from '@/lib/preset/preset';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import type { Slot } from '@/lib/tournament/slot';
import type { RulesInput } from '@/lib/tournament/tournament-commands';
import { STARTER_NOTES, STARTER_PRESETS } from '@/prisma/starter-presets';
import type { Plot } from './play-tournament';

export const SAMPLE_ORGANISER = 'Sample organiser';

export const TEAMS = ['Foxes', 'Herons', 'Badgers', 'Otters', 'Wolves', 'Ravens', 'Stags', 'Boars'].map(
  (animal) => `Sample ${animal}`,
);

/** A starter's rules under another name. */
export function samplePreset(starter: string, name: string): { preset: Preset; description: string; tags: string[] } {
  const [preset, notes] = [STARTER_PRESETS[starter], STARTER_NOTES[starter]];
  if (!preset || !notes) throw new Error(`There is no starter preset ${starter}.`);
  return { preset: { ...preset, name }, description: notes.description, tags: ['sample', ...notes.tags] };
}

const results = (matches: string): Slot[][] => matches.split(' ').map((games) => [...games] as Slot[]);

/** One tournament that is over, and one whose second semi-final is under way. */
export function samplePlots(presets: RulesInput['presets']): Record<'finished' | 'running', Plot> {
  const common = {
    description: 'This is sample content. Its teams and results are made up.',
    listed: true,
    hostRule: 'seed',
    teamSize: 1,
    rules: { bestOf: 3, playAll: false, firstMap: null, presets },
  } as const;
  return {
    finished: {
      order: { ...common, name: 'Sample Winter League', format: { ...DEFAULT_FORMAT, kind: 'league' } },
      teams: TEAMS.slice(0, 4),
      results: results('aa aba bab aa abb baa'),
    },
    running: {
      order: { ...common, name: 'Sample Spring Cup', format: { ...DEFAULT_FORMAT, thirdPlace: true } },
      teams: TEAMS,
      results: results('aa bab aba baa aba ab'),
    },
  };
}
