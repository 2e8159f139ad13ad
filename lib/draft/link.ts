/** Reads a draft's code, or a link to it. `rest` is the link's query and fragment, which may name a seat. */
export function parseDraftLink(typed: string): { id: string; rest: string } {
  const [, id = typed.trim(), rest = ''] = /\/(?:draft|spectate)\/(\w+)\/?([?#][^\s>]*)?/.exec(typed) ?? [];
  return { id, rest };
}
