import type { DraftView } from './view';

/**
 * What one log entry changed in a view. `events` replaces the viewer's events from index `eventsFrom` on, `notes` go
 * after the earlier ones, and the optional fields are left out while they stay the same.
 */
export type Update = Pick<DraftView, 'seq' | 'phase' | 'startedAt' | 'clock' | 'seats' | 'events'> &
  Partial<Pick<DraftView, 'held' | 'reserveMs' | 'notes' | 'endedAt' | 'proof'>> & { eventsFrom: number };

export function updateBetween(before: DraftView, after: DraftView): Update {
  const { seq, phase, startedAt, clock, seats, events, held, reserveMs, notes, endedAt, proof } = after;
  const changed = before.events.findIndex((event, index) => {
    const now = events[index];
    return (
      event.type !== now?.type || (event.type === 'choice' && now.type === 'choice' && event.hidden !== now.hidden)
    );
  });
  const eventsFrom = changed === -1 ? before.events.length : changed;
  const update: Update = { seq, phase, startedAt, clock, seats, eventsFrom, events: events.slice(eventsFrom) };
  if (held !== before.held) update.held = held;
  if (reserveMs !== before.reserveMs) update.reserveMs = reserveMs;
  if (notes.length > before.notes.length) update.notes = notes.slice(before.notes.length);
  return endedAt === null ? update : { ...update, endedAt, proof };
}

/** Returns null after a gap in the numbers, when the whole view has to be asked for again. */
export function applyUpdate(view: DraftView, { eventsFrom, events, notes, ...rest }: Update): DraftView | null {
  if (rest.seq <= view.seq) return view;
  if (rest.seq > view.seq + 1) return null;
  return {
    ...view,
    ...rest,
    events: [...view.events.slice(0, eventsFrom), ...events],
    notes: notes ? [...view.notes, ...notes] : view.notes,
  };
}
