import type { Side } from '@/lib/preset/preset';

/** Reads a draft's code, or a link to it. `rest` is the link's query and fragment, which may name a seat. */
export function parseDraftLink(typed: string): { id: string; rest: string } {
  const [, id = typed.trim(), rest = ''] = /\/(?:draft|spectate)\/(\w+)\/?([?#][^\s>]*)?/.exec(typed) ?? [];
  return { id, rest };
}

/** The path of a captain's or referee's link. After the "#", the secret stays out of logs, referrers and previews. */
export function secretLink(draftId: string, role: Side | 'referee', secret: string): string {
  return `/draft/${draftId}?as=${role}#${secret}`;
}
