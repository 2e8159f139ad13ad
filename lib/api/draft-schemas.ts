import { z } from 'zod';
import type { Note } from '@/lib/draft/notes';
import { PHASES } from '@/lib/draft/phase';
import type { DraftSummary } from '@/lib/draft/summary';
import type { DraftView, SeenEvent } from '@/lib/draft/view';
import { clockRules, preset, side, time } from './preset-schemas';

function bySide<T extends z.ZodType>(value: T): z.ZodObject<{ host: T; guest: T }> {
  return z.object({ host: value, guest: value });
}

const place = {
  turn: z.int().describe('The index of its turn in the preset.'),
  offset: z.number().describe('Milliseconds since the start. No two are equal.'),
};

const event: z.ZodType<SeenEvent> = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('choice'),
      ...place,
      option: z.string().describe('An option’s id, or SKIPPED.'),
      method: z.enum(['captain', 'random', 'timeout', 'server']),
      byReferee: z.boolean().optional(),
      hidden: z.boolean(),
    }),
    z.object({ type: z.literal('masked'), ...place }),
    z.object({ type: z.literal('control'), ...place }),
  ])
  .meta({ id: 'Event' });

const signed = { at: time, by: z.string().describe('The referee’s name, if there is one.') };

const note: z.ZodType<Note> = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('claimed'), at: time, side, name: z.string() }),
    z.object({ type: z.literal('device-added'), at: time, side }),
    z.object({ type: z.literal('reissued'), ...signed, side }),
    z.object({ type: z.literal('paused'), ...signed }),
    z.object({ type: z.literal('resumed'), ...signed }),
    z.object({ type: z.literal('time-added'), ...signed, seconds: z.int() }),
    z.object({ type: z.literal('entered'), ...signed, turn: z.int() }),
    z.object({
      type: z.literal('undone'),
      ...signed,
      turns: z.array(z.object({ turn: z.int(), option: z.string().nullable() })),
    }),
    z.object({ type: z.literal('aborted'), ...signed, reason: z.string() }),
    z.object({ type: z.literal('outage'), at: time }),
  ])
  .meta({ id: 'Note' });

const course = { phase: z.enum(PHASES), createdAt: time, startedAt: time.nullable(), endedAt: time.nullable() };

const view = z.object({
  id: z.string(),
  viewer: z.enum([...side.options, 'spectator']),
  preset,
  presetId: z.string().nullable().describe('Set only if the rules are that preset’s.'),
  presetVersion: z.int().nullable(),
  seating: z.enum(['open', 'reserved', 'managed']),
  fixedNames: z.boolean(),
  private: z.boolean().optional(),
  refereed: z.boolean(),
  bot: side.nullable(),
  toss: z.tuple([z.string(), z.string()]).nullable().describe('The names as given, if a coin toss chose the host.'),
  removed: z.array(z.string()),
  occasion: z.object({ label: z.string(), href: z.string() }).nullable(),
  clockRules,
  commitment: z
    .string()
    .describe('The SHA-256 of the seed of its draws. Empty for a draft imported from Captains Mode.'),
  ...course,
  seq: z.int().describe('Grows with every change.'),
  held: z.boolean().describe('Paused by a referee.'),
  clock: z.discriminatedUnion('running', [
    z.object({ running: z.literal(true), deadline: time.nullable() }),
    z.object({ running: z.literal(false), leftMs: z.number().nullable() }),
  ]),
  reserveMs: bySide(z.number()),
  seats: bySide(
    z.object({
      name: z.string().nullable(),
      claims: z.int(),
      present: z.boolean(),
      ready: z.boolean(),
      invited: z.boolean(),
    }),
  ),
  events: z.array(event),
  notes: z.array(note),
  proof: z
    .object({ seed: z.string(), handovers: z.array(z.object({ side, after: z.int() })) })
    .nullable()
    .describe('Given once the draft is finished, unless it was imported.'),
}) satisfies z.ZodType<DraftView>;

export const wholeDraft = view
  .extend({
    keeps: bySide(z.array(z.string())).describe(
      'The ids of what each side has picked and not lost, as far as is revealed.',
    ),
    now: time.describe('The server’s time, against which the deadline is to be read.'),
  })
  .meta({ id: 'Draft' });

export const draftSummary: z.ZodType<DraftSummary> = z
  .object({
    id: z.string(),
    title: z.string(),
    presetId: z.string().nullable(),
    names: bySide(z.string().nullable()),
    occasion: z.string().nullable(),
    turnsTaken: z.int(),
    turns: z.int(),
    ...course,
  })
  .meta({ id: 'DraftSummary' });

export const newDraft = z
  .object({
    id: z.string(),
    names: bySide(z.string().nullable()).describe('After any coin toss.'),
    links: z
      .object({
        audience: z.string(),
        host: z.string().optional(),
        guest: z.string().optional(),
        referee: z.string().optional(),
      })
      .describe('Given this once. The part after "#" is the invitation or the referee’s token.'),
  })
  .meta({ id: 'NewDraft' });
