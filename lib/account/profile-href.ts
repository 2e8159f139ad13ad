import type { User } from './user';

export function profileHref({ name }: Pick<User, 'name'>): string {
  return `/user/${encodeURIComponent(name)}`;
}
