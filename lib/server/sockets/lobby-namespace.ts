import type { Namespace } from 'socket.io';
import type { LobbyEvents } from '@/lib/draft/protocol';
import type { Lobby } from '../drafts/lobby';

/** The lobby of our own pages: the lists, then each change to them. */
export function serveLobbyNamespace(namespace: Namespace<object, LobbyEvents>, lobby: Lobby): void {
  namespace.on('connection', (socket) => {
    lobby.list().then(
      ({ now, ...lists }) => socket.emit('lobby', lists, now),
      (error: unknown) => {
        console.error('Could not list the lobby:', error);
        socket.conn.close(true);
      },
    );
  });
  lobby.listen({
    isListening: () => namespace.sockets.size > 0,
    hear: ({ kind, draft }) =>
      kind === 'gone' ? namespace.local.emit('gone', draft.id) : namespace.local.emit('draft', draft, Date.now()),
  });
}
