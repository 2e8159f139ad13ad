import { z } from 'zod';
import { AppError } from '@/lib/app-error';
import { installFields } from './install/install-settings';

/** Each limit is inclusive. The seed's is the largest number that XS can spell. */
export const SETTING_RANGES = {
  startLevel: { min: 1, max: 15 },
  seed: { min: 0, max: 999_999_999 },
} as const;

function wholeNumber({ min, max }: { min: number; max: number }, orElse = ''): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}${orElse}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

/** Forms, and some files, give numbers as text. Thousands may be grouped, and empty text is no number. */
function readTyped(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (/^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(text)) return Number(text.replace(/\D/g, ''));
  return text || null;
}

const settingsSchema = z.strictObject({
  startLevel: z.preprocess(readTyped, wholeNumber(SETTING_RANGES.startLevel)).default(1),
  /** With null, every game is dealt different pieces. */
  seed: z
    .preprocess(readTyped, wholeNumber(SETTING_RANGES.seed, ', or null for a random game').nullable())
    .default(null),
  ghost: z.boolean({ error: 'must be true or false' }).default(true),
  ...installFields,
});

export type TetrisSettings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: TetrisSettings = settingsSchema.parse({});

export type SettingsProblem = { field: string; message: string };
export type SettingsCheck = { ok: true; settings: TetrisSettings } | { ok: false; problems: SettingsProblem[] };

/** Fills in the defaults, or lists what is wrong, once for each field. */
export function checkSettings(input: unknown): SettingsCheck {
  const result = settingsSchema.safeParse(input);
  if (result.success) return { ok: true, settings: result.data };
  const problems = new Map(result.error.issues.flatMap(describeIssue).map((problem) => [problem.field, problem]));
  return { ok: false, problems: [...problems.values()] };
}

export function parseSettings(input: unknown): TetrisSettings {
  const check = checkSettings(input);
  if (check.ok) return check.settings;
  throw new AppError('bad-input', check.problems.map(({ message }) => message).join(' '));
}

function describeIssue(issue: z.core.$ZodIssue): SettingsProblem[] {
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(settingsSchema.shape).join(', ');
    return issue.keys.map((field) => ({ field, message: `${JSON.stringify(field)} is not a setting (${known}).` }));
  }
  const field = issue.path.join('.');
  return [{ field, message: field ? `${field} ${issue.message}.` : 'The settings must be a JSON object.' }];
}
