import type { Side } from '@/lib/preset/preset';
import type { Draft } from './draft';
import type { Entry } from './log';
import { seenEvents } from './secrets';

/** A line of the log that everyone sees. `by` is a referee's name, empty if they gave none. */
export type Note = { at: number } & (
  | { type: 'claimed'; side: Side; name: string }
  | { type: 'device-added'; side: Side }
  | { type: 'reissued'; by: string; side: Side }
  | { type: 'paused'; by: string }
  | { type: 'resumed'; by: string }
  | { type: 'time-added'; by: string; seconds: number }
  | { type: 'entered'; by: string; turn: number }
  | { type: 'undone'; by: string; /** `option` is null unless the audience knew it. */ turns: UndoneTurn[] }
  | { type: 'aborted'; by: string; reason: string }
  | { type: 'outage' }
);

export interface UndoneTurn {
  turn: number;
  option: string | null;
}

/** Entries hold hashes and hidden choices, so a note is never a copy of one. */
export function noteOf(before: Draft, entry: Entry): Note | null {
  const { at } = entry;
  switch (entry.type) {
    case 'claimed':
      return { at, type: entry.type, side: entry.side, name: entry.name };
    case 'device-added':
      return { at, type: entry.type, side: entry.side };
    case 'reissued':
      return { at, type: entry.type, by: entry.by, side: entry.side };
    case 'paused':
    case 'resumed':
      return { at, type: entry.type, by: entry.by };
    case 'time-added':
      return { at, type: entry.type, by: entry.by, seconds: entry.seconds };
    case 'chose':
      return entry.by === undefined ? null : { at, type: 'entered', by: entry.by, turn: entry.turn };
    case 'undone': {
      const turns = seenEvents(before, 'spectator')
        .slice(entry.keep)
        .map((event) => ({ turn: event.turn, option: event.type === 'choice' ? event.option : null }));
      return { at, type: entry.type, by: entry.by, turns };
    }
    case 'aborted':
      return { at, type: entry.type, by: entry.by, reason: entry.reason };
    case 'outage':
      return { at, type: entry.type };
    default:
      return null;
  }
}
