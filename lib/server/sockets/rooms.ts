import type { Socket } from 'socket.io';
import type { Viewer } from '@/lib/draft/secrets';
import type { Change } from '../drafts/change';

const VIEWERS: Viewer[] = ['host', 'guest', 'spectator'];

/** Sockets that share a view of a draft. */
export interface Audience {
  viewer: Viewer;
  sockets: readonly Socket[];
}

interface Room {
  viewers: Map<Socket, Viewer>;
  /** The keys of `viewers`, until they change. */
  everyone: Socket[] | undefined;
}

/** Who is in each draft on this node, in one namespace. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();

  /** Also for a socket whose viewer has changed. */
  join(draftId: string, socket: Socket, viewer: Viewer): void {
    const room = this.rooms.get(draftId) ?? { viewers: new Map(), everyone: undefined };
    this.rooms.set(draftId, room);
    room.viewers.set(socket, viewer);
    room.everyone = undefined;
  }

  leave(draftId: string, socket: Socket): void {
    const room = this.rooms.get(draftId);
    if (!room?.viewers.delete(socket)) return;
    room.everyone = undefined;
    if (room.viewers.size === 0) this.rooms.delete(draftId);
  }

  everyoneIn(draftId: string): readonly Socket[] {
    const room = this.rooms.get(draftId);
    return room ? (room.everyone ??= [...room.viewers.keys()]) : [];
  }

  /** Who is to be told of a change and on whose view, in as few messages as will do, and none for an empty room. */
  audiencesOf({ draftId, alikeForAll }: Change): Audience[] {
    const room = this.rooms.get(draftId);
    if (!room) return [];
    const everyone = this.everyoneIn(draftId);
    if (alikeForAll) return [{ viewer: 'spectator', sockets: everyone }];
    return VIEWERS.map((viewer) => ({
      viewer,
      sockets: everyone.filter((socket) => room.viewers.get(socket) === viewer),
    })).filter(({ sockets }) => sockets.length > 0);
  }
}
