import { AppError } from '@/lib/app-error';
import type { PastEvent } from '@/lib/draft/log';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { normalise } from '@/lib/preset/check-preset';
import { checkCounts } from '@/lib/preset/check-size';
import type { Preset, Side } from '@/lib/preset/preset';
import { revealIndex } from '@/lib/preset/reveals';
import { readUncheckedPreset } from '../read-preset';
import { alignEvents } from './align-events';
import { cutName } from './cut-name';
import { storedDraftSchema } from './draft-schema';
import { parseStored, unreadable } from './parse-stored';

/** What happened in a draft that was played on Captains Mode. */
export interface PastDraft {
  /** With the turns as they were played. It need not pass today's checks. */
  preset: Preset;
  names: Record<Side, string | null>;
  fixedNames: boolean;
  private?: false;
  events: PastEvent[];
}

export interface StoredDraftReading {
  draft: PastDraft;
  /** The preset that the draft says it was made from, and the rules that it began with. */
  claim: { presetId: string; rules: Preset } | null;
  /** Most files have lost it. */
  startedAt: number | null;
  /** Each way in which the draft will differ from its file. */
  notes: string[];
}

const FIRST_TIME = Date.UTC(2000, 0);
const LAST_TIME = Date.UTC(2100, 0);

/** Null for the 0 that Captains Mode writes, and for anything else that cannot be a draft's time. */
export function plausibleTime(epochMs: number | null | undefined): number | null {
  return epochMs && epochMs > FIRST_TIME && epochMs < LAST_TIME ? Math.round(epochMs) : null;
}

/** Reads a draft's file of any generation. It is history, so no choice is judged. Throws an `AppError` with the cause. */
export function readStoredDraft(json: unknown): StoredDraftReading {
  const stored = parseStored(storedDraftSchema, json);
  if (stored.private) throw new AppError('bad-input', 'The draft is private, and its id would open it to anyone.');
  if (stored.events.length === 0) throw new AppError('bad-input', 'The draft has no events.');
  const excess = checkCounts({ turns: stored.events.length, pools: 0, options: 0 });
  if (excess.length > 0) throw unreadable(excess);
  const reading = readUncheckedPreset(stored.preset);
  if (!reading.ok) throw unreadable(reading.problems, 'Its preset cannot be read. ');

  const planned = reading.preset.turns;
  const { events, turns, amended } = alignEvents(planned, stored.events);
  const preset = normalise({ ...reading.preset, turns });
  const names = {
    host: stored.nameHost && cutName(stored.nameHost),
    guest: stored.nameGuest && cutName(stored.nameGuest),
  };
  const unrevealed = preset.turns.flatMap(({ hidden }, index) =>
    hidden && revealIndex(preset.turns, index) === Infinity ? index : [],
  );
  const notes = [
    events.length !== planned.length &&
      `It has ${events.length} events for ${planned.length} turns, and is kept with the turns that were played.`,
    ...amended.map((turn) => `Turn ${turn + 1} was not played as its preset says, and is kept as it was played.`),
    ...unrevealed.map((turn) => `The hidden choice of turn ${turn + 1} is never revealed, and stays hidden.`),
    (names.host !== stored.nameHost || names.guest !== stored.nameGuest) &&
      `A captain's name is cut to ${MAX_NAME_LENGTH} characters.`,
  ];
  return {
    draft: { preset, names, fixedNames: stored.fixedNames ?? false, private: stored.private ?? undefined, events },
    // These rules are only compared, so a turn for the spectators does no harm.
    claim: reading.presetId ? { presetId: reading.presetId, rules: normalise(reading.preset as Preset) } : null,
    startedAt: plausibleTime(stored.startTimestamp),
    notes: notes.filter((note) => note !== false),
  };
}
