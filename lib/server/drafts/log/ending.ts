import type { Draft } from '@/lib/draft/draft';

/** What a draft's row is given in the commit that ends it, so that lists need not read its log. */
export interface Ending {
  hostName: string | null;
  guestName: string | null;
  startedAt: Date | null;
  finishedAt: Date | null;
  abortedAt: Date | null;
}

export function endingOf({ seats, startedAt, lastEntryAt, aborted }: Draft): Ending {
  const endedAt = new Date(lastEntryAt);
  return {
    hostName: storable(seats.host.name),
    guestName: storable(seats.guest.name),
    startedAt: startedAt === null ? null : new Date(startedAt),
    finishedAt: aborted ? null : endedAt,
    abortedAt: aborted ? endedAt : null,
  };
}

/** PostgreSQL refuses a NUL or half a surrogate pair, and the draft could then never end. */
function storable(name: string | null): string | null {
  return name && name.replace(/[\0\p{Cs}]/gu, '\uFFFD');
}

/** The preset whose count of drafts this one adds to. */
export function countedPresetOf({ presetId, setup, aborted }: Draft): string | null {
  return aborted || setup.private || setup.bot ? null : presetId;
}
