import { z } from 'zod';
import { VISIBILITIES } from '@/lib/library/details';
import { TIMEOUT_RULES, type ClockRules } from '@/lib/preset/clock';
import { CHOICE_ACTIONS, CONTROL_ACTIONS, EXCLUSIVITIES, SIDES, type Preset } from '@/lib/preset/preset';

export const time = z.number().describe('Epoch milliseconds.');

export const side = z.enum(SIDES);

const party = z.enum([...SIDES, 'none']);

export const clockRules: z.ZodType<ClockRules> = z
  .object({
    turnSeconds: z.int().nullable().describe('Null for no clock.'),
    reserveSeconds: z.int(),
    onTimeout: z.enum(TIMEOUT_RULES),
    pauseOnDisconnect: z.boolean(),
  })
  .meta({ id: 'ClockRules' });

const option = z
  .object({
    id: z.string(),
    name: z.string(),
    category: z.string(),
    images: z
      .object({ unit: z.string(), emblem: z.string(), animatedLeft: z.string(), animatedRight: z.string() })
      .optional(),
    i18nPrefix: z.string().optional(),
  })
  .meta({ id: 'Option' });

const turn = z
  .object({
    id: z.string().optional(),
    owner: party.describe('Whose choice it counts as.'),
    executor: party.describe('Who makes it; "none" is the server.'),
    action: z.enum([...CHOICE_ACTIONS, ...CONTROL_ACTIONS]),
    exclusivity: z.enum(EXCLUSIVITIES),
    hidden: z.boolean(),
    parallel: z.boolean().describe('Open at the same time as the next turn.'),
    categories: z.array(z.string()),
    poolId: z.string(),
  })
  .meta({ id: 'Turn' });

export const preset: z.ZodType<Preset> = z
  .object({
    name: z.string(),
    pools: z.array(
      z.object({ id: z.string(), name: z.string(), kind: z.enum(['civilisations', 'list']), options: z.array(option) }),
    ),
    turns: z.array(turn),
    limits: z.array(z.object({ action: z.enum(['pick', 'ban']), category: z.string(), max: z.int() })),
    clock: clockRules.optional(),
  })
  .meta({ id: 'Rules' });

export const user = z.object({ id: z.string(), name: z.string() }).meta({ id: 'User' });

export const presetSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    tags: z.array(z.string()),
    visibility: z.enum(VISIBILITIES),
    owner: user.nullable(),
    newestVersion: z.int(),
    starCount: z.int(),
    draftCount: z.int(),
    updatedAt: time,
  })
  .meta({ id: 'PresetSummary' });

export const wholePreset = presetSummary.extend({ version: z.int(), rules: preset }).meta({ id: 'Preset' });
