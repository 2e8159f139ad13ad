import type { Namespace, Socket } from 'socket.io';
import { z } from 'zod';
import { choose } from '@/lib/draft/choose';
import type { Decision } from '@/lib/draft/decision';
import type { ClientEvents, Reply, ServerEvents } from '@/lib/draft/protocol';
import { chooseRequest, claimRequest, describeIssue, handshake, refereeAct, renameRequest } from '@/lib/draft/requests';
import { inviteDevice, markReady, renameSeat } from '@/lib/draft/seats';
import { updateBetween } from '@/lib/draft/update';
import type { DraftHub } from '../drafts/draft-hub';
import type { Visit } from '../drafts/visit';
import { hashToken, newToken } from '../tokens';
import { Connection } from './connection';
import { emitTo } from './emit-to';
import { probe } from './probe';
import { refused } from './refused';
import { Rooms } from './rooms';

/** The protocol of our own pages: a view, then numbered updates. */
export function serveDraftNamespace(namespace: Namespace<ClientEvents, ServerEvents>, hub: DraftHub): void {
  const rooms = new Rooms();
  namespace.on('connection', (socket) => serveSocket(socket, hub, rooms));
  hub.onChange((change) => {
    for (const { viewer, sockets } of rooms.audiencesOf(change)) {
      const { before, after } = change.seenBy(viewer);
      emitTo(sockets, 'update', updateBetween(before, after), Date.now());
    }
  });
}

function serveSocket(socket: Socket<ClientEvents, ServerEvents>, hub: DraftHub, rooms: Rooms): void {
  const parsed = handshake.safeParse(socket.handshake.auth);
  if (!parsed.success) {
    socket.emit('refused', refused('bad-message', describeIssue(parsed.error)));
    socket.disconnect();
    return;
  }
  const { draftId, seatToken, refereeToken, answersProbes } = parsed.data;
  const connection = new Connection(socket, rooms, draftId);
  let probed = false;

  function sendView(visit: Visit): void {
    connection.joinRoom(visit);
    socket.emit('view', visit.view(), Date.now());
  }

  function seated(visit: Visit): void {
    sendView(visit);
    const isOnTurn = (): boolean => visit.isOnTurn;
    if (answersProbes && !probed) probe(socket, { isOnTurn, onSilence: (lastHeardAt) => connection.drop(lastHeardAt) });
    probed = true;
  }

  function on<T>(
    event: keyof ClientEvents,
    schema: z.ZodType<T>,
    handle: (data: T, visit: Visit) => Promise<Reply<object>>,
  ): void {
    connection.on(event, schema, async (request, visit, ack) => {
      const reply = request.ok ? await handle(request.data, visit) : refused('bad-message', request.problem);
      if (ack) ack(reply);
      else if (!reply.ok) socket.emit('refused', reply);
    });
  }

  connection.enter(hub, async (visit) => {
    if (!visit) {
      socket.emit('refused', refused('no-such-draft'));
      socket.disconnect();
      return;
    }
    visit.onUnseated = () => {
      sendView(visit);
      socket.emit('refused', refused('bad-token'));
    };
    const resumed = seatToken === undefined ? null : await visit.resume(seatToken);
    if (resumed?.ok) seated(visit);
    else if (resumed?.refusal === 'not-stored') return connection.drop();
    else sendView(visit);
    if (resumed?.ok === false) socket.emit('refused', refused(resumed.refusal));
    if (refereeToken !== undefined && !visit.isReferee(refereeToken)) socket.emit('refused', refused('not-referee'));
  });

  on('claim', claimRequest, async (request, visit) => {
    const token = request.seatToken ?? newToken();
    const decision = await visit.claim({ ...request, seatToken: token });
    if (!decision.ok) return refused(decision.refusal);
    seated(visit);
    return { ok: true, seatToken: token };
  });
  on('ready', z.unknown(), async (_, visit) =>
    replyTo(await visit.asCaptain((draft, side, { now }) => markReady(draft, side, now))),
  );
  on('choose', chooseRequest, async (choice, visit) =>
    replyTo(await visit.asCaptain((draft, side, moment) => choose(draft, side, choice, moment))),
  );
  on('rename', renameRequest, async ({ name }, visit) =>
    replyTo(await visit.asCaptain((draft, side, { now }) => renameSeat(draft, side, name, now))),
  );
  on('invite', z.unknown(), async (_, visit) => {
    const invitation = newToken();
    const decision = await visit.asCaptain((draft, side, { now }) =>
      inviteDevice(draft, side, hashToken(invitation), now),
    );
    return replyTo(decision, { invitation });
  });
  on('referee', refereeAct, async (act, visit) => {
    if (refereeToken === undefined) return refused('not-referee');
    const invitation = newToken();
    return replyTo(await visit.asReferee(refereeToken, act, invitation), act.type === 'reissue' ? { invitation } : {});
  });
  on('sync', z.unknown(), async (_, visit) => {
    sendView(visit);
    return { ok: true };
  });
}

// An accepted decision holds log entries, which may be secret, so it is never sent as it is.
function replyTo(decision: Decision, extra: object = {}): Reply<object> {
  return decision.ok ? { ok: true, ...extra } : refused(decision.refusal);
}
