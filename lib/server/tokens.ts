import { createHash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tokens are stored only as this hash. They are random, so a fast one is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
