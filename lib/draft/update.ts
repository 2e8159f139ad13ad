import type { DraftView } from './view';

/** What one log entry changed in a view. `events` replaces the viewer's events from index `eventsFrom` on. */
export type Update = Pick<DraftView, 'seq' | 'phase' | 'startedAt' | 'clock' | 'seats' | 'events'> & {
  eventsFrom: number;
};

export function updateBetween(before: DraftView, after: DraftView): Update {
  const { seq, phase, startedAt, clock, seats, events } = after;
  const changed = before.events.findIndex((event, index) => {
    const now = events[index];
    return (
      event.type !== now?.type || (event.type === 'choice' && now.type === 'choice' && event.hidden !== now.hidden)
    );
  });
  const eventsFrom = changed === -1 ? before.events.length : changed;
  return { seq, phase, startedAt, clock, seats, eventsFrom, events: events.slice(eventsFrom) };
}

/** Returns null after a gap in the numbers, when the whole view has to be asked for again. */
export function applyUpdate(view: DraftView, { eventsFrom, events, ...rest }: Update): DraftView | null {
  if (rest.seq <= view.seq) return view;
  if (rest.seq > view.seq + 1) return null;
  return { ...view, ...rest, events: [...view.events.slice(0, eventsFrom), ...events] };
}
