import type { Namespace } from 'socket.io';
import type { Viewer } from '@/lib/draft/secrets';

const VIEWERS: Viewer[] = ['host', 'guest', 'spectator'];

/** Sockets that share a room share a view of the draft. */
export function roomOf(draftId: string, viewer: Viewer): string {
  return `${draftId}-${viewer}`;
}

export function roomsOf(draftId: string): string[] {
  return VIEWERS.map((viewer) => roomOf(draftId, viewer));
}

/** The viewers who are connected, so that no view is made for an empty room. */
export function viewersIn(namespace: Namespace, draftId: string): Viewer[] {
  return VIEWERS.filter((viewer) => namespace.adapter.rooms.has(roomOf(draftId, viewer)));
}
