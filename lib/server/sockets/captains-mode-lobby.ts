import type { Namespace, Socket } from 'socket.io';
import { writeLobby, writeLobbyEntry } from '@/lib/captains-mode/write-lobby';
import type { Lobby } from '../drafts/lobby';

const ROOM = 'lobby';

export function serveOldLobbySocket(socket: Socket, lobby: Lobby): void {
  socket.on('spectate_drafts', (...args: unknown[]) => {
    const ack = args.at(-1);
    void socket.join(ROOM);
    if (typeof ack !== 'function') return;
    lobby.list().then(
      (drafts) => ack(writeLobby(drafts)),
      (error: unknown) => {
        console.error('Could not list the lobby:', error);
        socket.conn.close(true);
      },
    );
  });
}

export function announceToOldLobby(namespace: Namespace, lobby: Lobby): void {
  lobby.listen({
    isListening: () => namespace.adapter.rooms.has(ROOM),
    hear({ kind, draft }) {
      const room = namespace.local.to(ROOM);
      if (kind === 'gone') room.emit('draft_abandoned', draft.id);
      else if (kind !== 'progressed')
        room.emit(kind === 'finished' ? 'draft_finished' : 'draft_update', writeLobbyEntry(draft));
    },
  });
}
