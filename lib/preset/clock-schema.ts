import { z } from 'zod';
import { DEFAULT_CLOCK, MAX_CLOCK_SECONDS, MIN_TURN_SECONDS, TIMEOUT_RULES } from './clock';

function seconds(least: number): z.ZodInt {
  const error = `a whole number of seconds from ${least} to ${MAX_CLOCK_SECONDS}`;
  return z.int(error).min(least, error).max(MAX_CLOCK_SECONDS, error);
}

const fields = {
  turnSeconds: seconds(MIN_TURN_SECONDS).nullable(),
  reserveSeconds: seconds(0),
  onTimeout: z.enum(TIMEOUT_RULES),
  pauseOnDisconnect: z.boolean(),
};

/** Some of a clock's rules, to be laid over a preset's. */
export const clockChanges = z.object(fields).partial();

/** What is left out takes its default. */
export const clockRules = clockChanges.transform((given) => ({ ...DEFAULT_CLOCK, ...given }));
