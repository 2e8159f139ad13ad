import type { Namespace } from 'socket.io';
import { broadcastFor } from '@/lib/captains-mode/broadcast';
import { isMidPair } from '@/lib/draft/turn-order';
import type { DraftHub } from '../drafts/draft-hub';
import type { Change } from '../drafts/live-draft';
import { serveCaptainsModeSocket } from './captains-mode-socket';
import { Countdowns } from './countdowns';
import { roomOf, roomsOf, viewersIn } from './rooms';

/** Captains Mode's socket protocol, for the overlays and bots written against it. */
export function serveCaptainsMode(namespace: Namespace, hub: DraftHub): void {
  const countdowns = new Countdowns(namespace);
  namespace.on('connection', (socket) => serveCaptainsModeSocket(socket, hub, countdowns));
  hub.onChange((change) => announce(namespace, countdowns, change));
}

function announce(namespace: Namespace, countdowns: Countdowns, { draftId, type, side, seenBy }: Change): void {
  const viewers = viewersIn(namespace, draftId);
  if (viewers.length === 0) return countdowns.stop(draftId);
  for (const viewer of viewers) {
    const broadcast = broadcastFor(type, side, seenBy(viewer).after);
    if (broadcast) namespace.to(roomOf(draftId, viewer)).emit(...broadcast);
  }

  const { before, after } = seenBy('spectator');
  countdowns.follow(draftId, after.clock);
  const turnEnded = after.events.length > before.events.length && !isMidPair(after);
  const resumed = before.phase === 'paused' && after.phase === 'running';
  if (!turnEnded && !resumed) return;
  // Clients expect the acknowledgement of the request first.
  setImmediate(() => {
    const everyone = namespace.to(roomsOf(draftId));
    everyone.emit('countdown', { value: 0, display: false });
    // The protocol has no event for the end: clients take the disconnect for it.
    if (after.phase === 'finished' && !after.private) everyone.disconnectSockets();
  });
}
