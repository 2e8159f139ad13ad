export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const DETAIL_LIMITS = { description: 1000, tags: 8, tag: 30 };

/** What the library says about a preset. It belongs to the preset as a whole, so changing it makes no version. */
export interface PresetDetails {
  description: string;
  tags: string[];
  visibility: Visibility;
}

/** Details as they were typed. */
export interface TypedDetails extends Omit<PresetDetails, 'tags'> {
  tags: string;
}

export type DetailsProblem = 'long-description' | 'many-tags' | 'long-tag';

export type DetailsOutcome =
  | { ok: true }
  | { ok: false; refusal: DetailsProblem | 'signed-out' | 'not-found' }
  | { ok: false; refusal: 'changed-elsewhere'; current: PresetDetails };

export function readDetails(
  typed: TypedDetails,
): { ok: true; details: PresetDetails } | { ok: false; refusal: DetailsProblem } {
  const description = printable(typed.description.replace(/\r\n?/g, '\n')).trim();
  const tags = readTags(typed.tags);
  if (description.length > DETAIL_LIMITS.description) return { ok: false, refusal: 'long-description' };
  if (tags.length > DETAIL_LIMITS.tags) return { ok: false, refusal: 'many-tags' };
  if (tags.some((tag) => tag.length > DETAIL_LIMITS.tag)) return { ok: false, refusal: 'long-tag' };
  return { ok: true, details: { description, tags, visibility: typed.visibility } };
}

/** The tags in a list such as "Bo5, team games" or "#bo5 #maps": in small letters, each once. */
export function readTags(text: string): string[] {
  const tags = printable(text)
    .normalize('NFKC')
    .toLowerCase()
    .split(/[,;、#\n]/)
    .map((tag) => tag.trim().replace(/\s+/g, ' '));
  return [...new Set(tags)].filter(Boolean);
}

/** A text column would not give a null character or half a surrogate pair back unchanged. */
function printable(text: string): string {
  return text.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ');
}
