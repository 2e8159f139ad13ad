import type { Namespace } from 'socket.io';
import { z } from 'zod';
import { id } from '@/lib/tournament/inputs';
import type { TournamentHub } from './tournament-hub';

/** A match's page names its tournament too, for changes that may concern any match. */
const subject = z.object({ tournamentId: id, matchId: id.optional() });

/** Sends nothing but ids that the client already knows or could read from the page, and takes no messages. */
export function serveTournamentNamespace(namespace: Namespace, hub: TournamentHub): void {
  namespace.on('connection', (socket) => {
    const { data } = subject.safeParse(socket.handshake.auth);
    if (!data) return void socket.disconnect();
    const { tournamentId, matchId } = data;
    void socket.join(matchId ? [`matches:${tournamentId}`, `match:${tournamentId}:${matchId}`] : `all:${tournamentId}`);
  });
  hub.onChange((changed) => {
    const { tournamentId, matchIds } = changed;
    const matches =
      matchIds.length > 0 ? matchIds.map((matchId) => `match:${tournamentId}:${matchId}`) : [`matches:${tournamentId}`];
    namespace.to([`all:${tournamentId}`, ...matches]).emit('changed', changed);
  });
}
