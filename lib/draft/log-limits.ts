import { refuse, type Decision } from './decision';
import type { Draft } from './draft';
import type { Entry } from './log';

// Every note is in every view, and the whole log is read whenever a draft is loaded, so a script must not be able to
// grow either without end. Captains reach their limit first, so that they cannot use up the referee's.
const MAX_NOTES_FOR_CAPTAINS = 500;
const MAX_NOTES_FOR_REFEREES = 2000;
const MAX_ENTRIES_FOR_CAPTAINS = 5000;
/** For each seat, so that one captain cannot use up the other's. */
const MAX_RETURNS = 5000;

/** Refuses what a draft can do without, once it has had far more than any real one. It can always be played or aborted. */
export function withinLogLimits(draft: Draft, decision: Decision): Decision {
  return decision.ok && decision.entries.some((entry) => isTooMuch(draft, entry)) ? refuse('log-full') : decision;
}

function isTooMuch({ notes, seq, held, seats }: Draft, entry: Entry): boolean {
  switch (entry.type) {
    case 'returned':
      return seats[entry.side].returns >= MAX_RETURNS;
    case 'renamed':
    case 'device-invited':
      return seq >= MAX_ENTRIES_FOR_CAPTAINS;
    case 'device-added':
      return notes.length >= MAX_NOTES_FOR_CAPTAINS;
    case 'resumed':
      return !held && notes.length >= MAX_NOTES_FOR_REFEREES;
    // Where there is a referee, a seat can be claimed only as often as they reissue it.
    case 'claimed':
      return notes.length > MAX_NOTES_FOR_REFEREES;
    case 'paused':
    case 'time-added':
    case 'undone':
    case 'reissued':
      return notes.length >= MAX_NOTES_FOR_REFEREES;
    default:
      return false;
  }
}
