import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RATE_LIMITS, type Limited, type LimitName } from '@/lib/rate-limits';
import type { AddCount } from './counts';

const PATIENCE_MS = 2000;

export interface Counted {
  address: string;
  userId?: string;
  /** Keeps a count of its own for each subject. */
  subject?: string;
}

export class Limiter {
  /** Without `add`, nothing is limited. */
  constructor(
    private readonly add: AddCount | null,
    private readonly onRefusal: (limit: LimitName) => void,
  ) {}

  /** Counts one use. Null if it may go ahead. */
  async take(limit: LimitName, who: Counted): Promise<Limited | null> {
    const { key, max, minutes } = allowanceOf(limit, who);
    const total = await this.count(key, 1, minutes);
    if (!total || total.count <= max) return null;
    this.onRefusal(limit);
    const waitSeconds = Math.max(1, Math.ceil(total.leftMs / 1000));
    return { limit, max, minutes, waitSeconds, waitMinutes: Math.ceil(waitSeconds / 60) };
  }

  async giveBack(limit: LimitName, who: Counted): Promise<void> {
    const { key, minutes } = allowanceOf(limit, who);
    await this.count(key, -1, minutes);
  }

  /** Null if the count cannot be had: that is no reason to refuse anybody. */
  private async count(key: string, amount: number, minutes: number): Promise<Awaited<ReturnType<AddCount>> | null> {
    if (!this.add) return null;
    const counting = this.add(key, amount, minutes * 60).catch((error: unknown) => {
      console.error('A rate limit could not be counted:', error);
      return null;
    });
    return Promise.race([counting, sleep(PATIENCE_MS, null, { ref: false })]);
  }
}

function allowanceOf(limit: LimitName, who: Counted): { key: string; max: number; minutes: number } {
  const rule = RATE_LIMITS[limit];
  const [max, owner] = who.userId && 'account' in rule ? [rule.account, who.userId] : [rule.address, who.address];
  // Hashed, as a subject is whatever was typed as a name, which may be long, or a password.
  const key = createHash('sha256').update(`${limit} ${owner} ${who.subject}`).digest('base64url');
  return { key, max, minutes: rule.minutes };
}
