import type { Namespace } from 'socket.io';
import type { Viewer } from '@/lib/draft/secrets';
import type { Change } from '../drafts/change';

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

/** Who is to be told of a change and on whose view, in as few messages as will do, for each is encoded once. */
export function audiencesOf(
  namespace: Namespace,
  { draftId, alikeForAll }: Change,
): { viewer: Viewer; rooms: string[] }[] {
  const viewers = viewersIn(namespace, draftId);
  if (alikeForAll && viewers.length > 0)
    return [{ viewer: 'spectator', rooms: viewers.map((viewer) => roomOf(draftId, viewer)) }];
  return viewers.map((viewer) => ({ viewer, rooms: [roomOf(draftId, viewer)] }));
}
