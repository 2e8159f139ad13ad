import { PICTURES_PATH } from '../preset/picture';

export const HIDEABLE = ['preset', 'draft', 'tournament', 'picture'] as const;
export type HideableKind = (typeof HIDEABLE)[number];

export const REPORTABLE = ['preset', 'draft', 'tournament', 'user'] as const;

export type TargetKind = HideableKind | (typeof REPORTABLE)[number];

/** Something that can be reported or hidden. */
export interface Target<Kind extends TargetKind = TargetKind> {
  kind: Kind;
  id: string;
}

export interface NamedTarget<Kind extends TargetKind = TargetKind> extends Target<Kind> {
  name: string;
}

export interface Hiding extends NamedTarget<HideableKind> {
  reason: string;
  createdAt: Date;
}

export function readTarget<Kind extends TargetKind>(
  kinds: readonly Kind[],
  { kind: named, id }: { kind?: unknown; id?: unknown },
): Target<Kind> | null {
  const kind = kinds.find((known) => known === named);
  return kind && typeof id === 'string' && /^[\w-]{1,100}$/.test(id) ? { kind, id } : null;
}

/** What a pasted link leads to. */
export function readLink(link: string): { kind: HideableKind | 'match'; id: string } | null {
  const [, folder, id] = /\/(preset|draft|spectate|tournament|match|pictures)\/([\w-]{1,100})/.exec(link) ?? [];
  if (!id) return null;
  if (folder === 'pictures') return { kind: 'picture', id };
  return { kind: folder === 'preset' || folder === 'tournament' || folder === 'match' ? folder : 'draft', id };
}

/** The address that everybody else uses. */
export function publicPath({ kind, id }: Target<HideableKind>): string {
  return kind === 'picture' ? `${PICTURES_PATH}/${id}` : `/${kind}/${id}`;
}

/** The page on which an administrator looks at it and acts. */
export function reviewPath({ kind, id }: Target): string {
  return kind === 'user' ? `/admin/accounts?q=${id}` : `/admin/hidden/${kind}/${id}`;
}
