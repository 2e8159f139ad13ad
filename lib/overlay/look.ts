import { z } from 'zod';
import type { Language } from '@/lib/i18n/languages';

export const LAYOUTS = ['full', 'bottom', 'sides', 'score'] as const;
export const SHOWN = ['both', 'map', 'civ'] as const;
export const COLOURS = ['left', 'right', 'accent', 'panel'] as const;
export const MAX_DELAY_SECONDS = 3600;

const colour = z
  .string()
  .regex(/^#?[0-9a-f]{6}$/i)
  .transform((text) => text.slice(-6).toLowerCase());

export const delaySeconds = z.coerce.number().min(0).max(MAX_DELAY_SECONDS);

// A source that is on air must show something, so a value that makes no sense gives way to the default.
const look = z.object({
  layout: z.enum(LAYOUTS).catch('full'),
  show: z.enum(SHOWN).catch('both'),
  bans: z.stringbool().catch(true),
  swap: z.stringbool().catch(false),
  sample: z.stringbool().catch(false),
  left: colour.catch('2563c9'),
  right: colour.catch('c2410c'),
  accent: colour.catch('e9bd5c'),
  panel: colour.catch('10141f'),
  opacity: z.coerce.number().int().min(50).max(100).catch(96),
});

export type Look = z.output<typeof look>;
export type Query = Record<string, string | string[] | undefined>;

export const DEFAULT_LOOK: Look = look.parse({});

export function readLook(query: Query): Look {
  return look.parse(query);
}

/** Null if it makes no sense. Unlike the look it has no fallback, which would put a stream on air undelayed. */
export function readDelay({ delay = '0' }: Query): number | null {
  return delaySeconds.safeParse(delay).data ?? null;
}

/** With its question mark. Defaults are left out. */
export function writeQuery(chosen: Look, delay: number, language?: Language): string {
  const changed = Object.entries(chosen).filter(([name, value]) => value !== DEFAULT_LOOK[name as keyof Look]);
  const query = new URLSearchParams(changed.map(([name, value]) => [name, `${value}`]));
  if (delay > 0) query.set('delay', `${delay}`);
  if (language) query.set('lang', language);
  return query.size > 0 ? `?${query}` : '';
}

/** Whether dark text reads better than white on this colour, by WCAG's measure of contrast. */
export function isPale(hex: string): boolean {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(index * 2, index * 2 + 2), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > 0.19;
}
