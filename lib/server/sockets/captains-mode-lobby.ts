import type { Namespace, Socket } from 'socket.io';
import { writeLobby, writeLobbyEntry } from '@/lib/captains-mode/write-lobby';
import { isLive, summarise } from '@/lib/draft/summary';
import type { Change } from '../drafts/live-draft';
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

export function announceToOldLobby(namespace: Namespace, { draftId, type, seenBy }: Change): void {
  if (!namespace.adapter.rooms.has(ROOM)) return;
  const { before, after } = seenBy('spectator');
  const entry = writeLobbyEntry(summarise(after));
  const starts = before.phase !== 'running' && after.phase === 'running';
  if (after.phase === 'finished' && !after.private) namespace.to(ROOM).emit('draft_finished', entry);
  else if (isLive(after) && (!isLive(before) || starts || type === 'renamed'))
    namespace.to(ROOM).emit('draft_update', entry);
  else if (isLive(before) && !isLive(after)) namespace.to(ROOM).emit('draft_abandoned', draftId);
}
