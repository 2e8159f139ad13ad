import type { Namespace } from 'socket.io';
import type { LobbyEvents } from '@/lib/draft/protocol';
import { isLive, summarise } from '@/lib/draft/summary';
import type { DraftHub } from '../drafts/draft-hub';
import type { Lobby } from '../drafts/lobby';

/** The lobby of our own pages: the lists, then each change to them. */
export function serveLobbyNamespace(namespace: Namespace<object, LobbyEvents>, hub: DraftHub, lobby: Lobby): void {
  namespace.on('connection', (socket) => {
    lobby.list().then(
      ({ now, ...lists }) => socket.emit('lobby', lists, now),
      (error: unknown) => {
        console.error('Could not list the lobby:', error);
        socket.conn.close(true);
      },
    );
  });
  hub.onChange(({ draftId, seenBy }) => {
    if (namespace.sockets.size === 0) return;
    const { before, after } = seenBy('spectator');
    if (isLive(after) || (after.phase === 'finished' && !after.private))
      namespace.emit('draft', summarise(after), Date.now());
    else if (isLive(before)) namespace.emit('gone', draftId);
  });
}
