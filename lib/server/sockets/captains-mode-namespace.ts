import type { Namespace, Socket } from 'socket.io';
import { broadcastsFor } from '@/lib/captains-mode/broadcast';
import { isMidPair } from '@/lib/draft/turn-order';
import type { DraftHub } from '../drafts/draft-hub';
import type { Change } from '../drafts/change';
import type { Lobby } from '../drafts/lobby';
import { announceToOldLobby, serveOldLobbySocket } from './captains-mode-lobby';
import { NO_SUCH_DRAFT, serveCaptainsModeSocket } from './captains-mode-socket';
import { Countdowns } from './countdowns';
import { emitTo } from './emit-to';
import { Rooms } from './rooms';
import { afterAcknowledgements } from './shared-writes';

const CLOCK_RESET = { value: 0, display: false };

/** Captains Mode's socket protocol, for the overlays and bots written against it. */
export function serveCaptainsMode(namespace: Namespace, hub: DraftHub, lobby: Lobby): void {
  const rooms = new Rooms();
  const countdowns = new Countdowns(rooms);
  namespace.on('connection', (socket) => {
    const { query } = socket.handshake;
    if (typeof query.draftId === 'string' && query.draftId)
      serveCaptainsModeSocket(socket, query.draftId, hub, rooms, countdowns);
    else if (query.lobby) serveOldLobbySocket(socket, lobby);
    else socket.disconnect();
  });
  hub.onChange((change) => announce(rooms, countdowns, change));
  announceToOldLobby(namespace, lobby);
}

function announce(rooms: Rooms, countdowns: Countdowns, change: Change): void {
  const { draftId, type, side, seenBy } = change;
  const audiences = rooms.audiencesOf(change);
  if (audiences.length === 0) return countdowns.stop(draftId);
  const { before, after } = seenBy('spectator');
  const everyone = (): readonly Socket[] => rooms.everyoneIn(draftId);
  if (before.phase === 'paused' && after.phase === 'running') emitTo(everyone(), 'countdown', CLOCK_RESET);
  for (const { viewer, sockets } of audiences) {
    const seen = seenBy(viewer);
    for (const broadcast of broadcastsFor(type, side, seen.before, seen.after)) emitTo(sockets, ...broadcast);
  }

  countdowns.follow(after);
  const turnEnded = after.events.length > before.events.length && !isMidPair(after) && after.phase !== 'paused';
  if (!turnEnded && type !== 'undone' && type !== 'aborted') return;
  const endTurn = (): void => {
    emitTo(everyone(), 'countdown', CLOCK_RESET);
    if (type === 'aborted') emitTo(everyone(), 'message', NO_SUCH_DRAFT);
    // The protocol has no event for the end: clients take the disconnect for it.
    if (type === 'aborted' || (after.phase === 'finished' && !after.private))
      for (const socket of everyone()) socket.disconnect();
  };
  // Clients expect the acknowledgement of a choice first.
  if (type === 'chose') afterAcknowledgements(endTurn);
  else endTurn();
}
