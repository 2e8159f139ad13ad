import { isAppError } from '@/lib/app-error';
import type { Random } from '@/lib/heraldry/seeded-random';

export const TARGETS = ['presets', 'scenario', 'xs', 'hotkeys', 'sockets'] as const;
export type TargetName = (typeof TARGETS)[number];

export interface Target {
  /** Makes a case from `random` alone and tries it. False for a clean refusal; whatever it throws is a finding. */
  attempt: (random: Random) => boolean | Promise<boolean>;
  close?: () => Promise<void>;
}

/** A clean refusal is an `AppError` with a message. */
export function accepts(read: () => unknown): boolean {
  try {
    return read() !== false;
  } catch (error) {
    if (isAppError(error) && error.message) return false;
    throw error;
  }
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[random(0, items.length - 1)] as T;
}
