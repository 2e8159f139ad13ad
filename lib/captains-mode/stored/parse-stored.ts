import type { z } from 'zod';
import { AppError } from '@/lib/app-error';
import type { Problem } from '@/lib/preset/problem';
import { typeProblem } from '../preset-schema';

const MAX_SENTENCES = 3;

export function unreadable(problems: Problem[], opening = ''): AppError {
  const sentences = problems.slice(0, MAX_SENTENCES).map(({ message }) => message);
  return new AppError('bad-input', opening + sentences.join(' '));
}

/** Throws an `AppError` that names the fields at fault. */
export function parseStored<Value>(schema: z.ZodType<Value>, json: unknown): Value {
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(typeProblem);
  if (parsed.error.issues[0]?.path.length !== 0) throw unreadable(problems);
  throw new AppError('bad-input', `It must hold ${problems[0]?.values.expected}, not ${problems[0]?.values.found}.`);
}
