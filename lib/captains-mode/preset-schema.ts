import { z } from 'zod';
import { type Fault, inEnglish } from '@/lib/fault';
import { clockRules } from '@/lib/preset/clock-schema';
import { problem, type Problem } from '@/lib/preset/problem';
import { TO_OLD_ACTION, TO_OLD_EXCLUSIVITY, TO_OLD_ROLE } from './vocabulary';

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const MAX_ISSUES = 5;

/** Stops after a few faults. Left to list half a million of them, zod takes seconds or overflows the stack. */
function parseEach<Key extends PropertyKey, Value>(
  entries: Iterable<[Key, unknown]>,
  schema: z.ZodType<Value>,
  context: z.RefinementCtx,
): [Key, Value][] {
  const parsed: [Key, Value][] = [];
  for (const [key, entry] of entries) {
    const result = schema.safeParse(entry, { reportInput: true });
    if (result.success) parsed.push([key, result.data]);
    else for (const issue of result.error.issues) context.addIssue({ ...issue, path: [key, ...issue.path] });
    if (context.issues.length >= MAX_ISSUES) break;
  }
  return parsed;
}

export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .transform((items, context) => parseEach(items.entries(), item, context).map(([, value]) => value));
}

const option = z.object({
  id: z.string(),
  name: z.string().optional(),
  imageUrls: z
    .object({ unit: z.string(), emblem: z.string(), animated_left: z.string(), animated_right: z.string() })
    .optional(),
  i18nPrefix: z.string().optional(),
  category: z.string().optional(),
});

const options = { encodedCivilisations: z.string().optional(), draftOptions: listOf(option).optional() };

const turn = z.object({
  id: z.string().optional(),
  player: z.enum(TO_OLD_ROLE),
  executingPlayer: z.enum(TO_OLD_ROLE).optional(),
  action: z.enum(TO_OLD_ACTION),
  exclusivity: z.enum(TO_OLD_EXCLUSIVITY),
  hidden: z.boolean(),
  parallel: z.boolean(),
  categories: listOf(z.string()).optional(),
  poolId: z.string().optional(),
});

// Read as a Map, because a record would drop a category called __proto__.
const limits = z
  .preprocess((value) => (isJsonObject(value) ? new Map(Object.entries(value)) : value), z.map(z.string(), z.unknown()))
  .transform((entries, context) => parseEach(entries, z.number(), context));

export const presetSchema = z.object({
  name: z.string(),
  presetId: z.string().optional(),
  ...options,
  pools: listOf(z.object({ id: z.string(), name: z.string(), ...options })).optional(),
  turns: listOf(turn),
  categoryLimits: z.object({ pick: limits, ban: limits }).optional(),
  clock: clockRules.optional(),
});

export type ParsedPreset = z.infer<typeof presetSchema>;

const TYPE_NAMES: Record<string, Fault> = {
  string: { key: 'type.text' },
  number: { key: 'type.number' },
  boolean: { key: 'type.boolean' },
  array: { key: 'type.list' },
  object: { key: 'type.object' },
  map: { key: 'type.object' },
};

/** Needs the issue's `input`, which zod gives when parsing with `reportInput`. */
export function typeProblem(issue: z.core.$ZodIssue): Problem {
  const field =
    issue.path
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
      .join('')
      .replace(/^\./, '') || 'preset';
  const expected: Fault | string =
    issue.code === 'invalid_value'
      ? { key: 'type.oneOf', values: { choices: issue.values.join(', ') } }
      : ((issue.code === 'invalid_type' ? TYPE_NAMES[issue.expected] : undefined) ?? issue.message);
  const [list, index] = issue.path;
  const place: { turn?: number } = list === 'turns' && typeof index === 'number' ? { turn: index } : {};
  const missing = issue.input === undefined;
  const parts = Object.entries(missing ? { expected } : { expected, found: describeValue(issue.input) });
  const english = parts.map(([name, part]) => [name, typeof part === 'string' ? part : inEnglish(part)]);
  return {
    ...problem(missing ? 'missingField' : 'wrongType', { ...place, field, ...Object.fromEntries(english) }),
    phrases: Object.fromEntries(parts.flatMap(([name, part]) => (typeof part === 'string' ? [] : [[name, part]]))),
  };
}

function describeValue(value: unknown): Fault | string {
  if (Array.isArray(value)) return { key: 'type.list' };
  if (isJsonObject(value)) return { key: 'type.object' };
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}
