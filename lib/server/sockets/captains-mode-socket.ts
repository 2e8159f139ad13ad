import type { Socket } from 'socket.io';
import { z } from 'zod';
import { actRefusals } from '@/lib/captains-mode/act-refusals';
import { actRequest, setNameRequest, setRoleRequest, type Act } from '@/lib/captains-mode/draft-requests';
import { FROM_OLD_ROLE, TO_OLD_ROLE } from '@/lib/captains-mode/vocabulary';
import { seatName, writeDraft, writeState } from '@/lib/captains-mode/write-draft';
import { choose } from '@/lib/draft/choose';
import { refuse, type Decision } from '@/lib/draft/decision';
import { hasEnded } from '@/lib/draft/phase';
import type { Refused } from '@/lib/draft/protocol';
import type { Refusal } from '@/lib/draft/refusal';
import { markReady, renameSeat } from '@/lib/draft/seats';
import { openTurnOf } from '@/lib/draft/turn-order';
import { viewFor } from '@/lib/draft/view';
import type { DraftHub } from '../drafts/draft-hub';
import type { Visit } from '../drafts/visit';
import { newToken } from '../tokens';
import { Connection } from './connection';
import type { Countdowns } from './countdowns';
import { emitTo } from './emit-to';
import { refused } from './refused';
import type { Rooms } from './rooms';

/** Clients compare against this text. */
export const NO_SUCH_DRAFT = 'This draft does not exist.';

export function serveCaptainsModeSocket(
  socket: Socket,
  asked: string,
  hub: DraftHub,
  rooms: Rooms,
  countdowns: Countdowns,
): void {
  const draftId = asked.replace(/[^A-Za-z]/g, '_');
  const connection = new Connection(socket, rooms, draftId);

  function complain(refusal: Refusal, detail?: string): Refused {
    const reason = refused(refusal, detail);
    socket.emit('message', reason.message);
    return reason;
  }

  function complainIfUnstored(decision: Decision): void {
    if (!decision.ok && decision.refusal === 'not-stored') complain('not-stored');
  }

  connection.enter(hub, (visit) => {
    const view = visit?.view();
    if (visit && view && !hasEnded(view)) {
      const sendState = (): void => {
        connection.joinRoom(visit);
        socket.emit('draft_state', stateOf(visit));
      };
      visit.onUnseated = sendState;
      sendState();
      countdowns.ensure(view);
      return;
    }
    if (view?.phase === 'finished' && !view.private) socket.emit('replay', writeDraft(view));
    else socket.emit('message', NO_SUCH_DRAFT);
    socket.disconnect();
  });

  connection.on('set_role', setRoleRequest, async (request, visit, ack) => {
    if (!request.ok) {
      complain('bad-message', request.problem);
      return ack?.(stateOf(visit));
    }
    const { name, role, seatToken = newToken() } = request.data;
    const side = FROM_OLD_ROLE[role];
    if (side === 'host' || side === 'guest') {
      const decision = await visit.claim({ side, name, seatToken });
      complainIfUnstored(decision);
      if (decision.ok) {
        connection.joinRoom(visit);
        return ack?.({ ...stateOf(visit), seatToken });
      }
    }
    const { viewer } = visit;
    const unchanged = {
      name: viewer === 'spectator' ? name : seatName(visit.view(), viewer),
      playerType: TO_OLD_ROLE[viewer],
    };
    emitTo(rooms.everyoneIn(draftId), 'player_set_role', unchanged);
    ack?.(stateOf(visit));
  });

  connection.on('set_name', setNameRequest, async (request, visit, ack) => {
    if (!request.ok) complain('bad-message', request.problem);
    else
      complainIfUnstored(
        await visit.asCaptain((draft, side, { now }) => renameSeat(draft, side, request.data.name, now)),
      );
    ack?.();
  });

  connection.on('ready', z.unknown(), async (_, visit, ack) => {
    complainIfUnstored(await visit.asCaptain((draft, side, { now }) => markReady(draft, side, now)));
    ack?.(stateOf(visit));
  });

  connection.on('act', actRequest, async (request, visit, ack) => {
    const fail = (...reasons: Refused[]): void =>
      ack?.({
        status: 'error',
        validationErrors: reasons.flatMap(({ code }) => code ?? []),
        message: reasons.map(({ message }) => message).join(' '),
      });
    if (!request.ok) return fail(complain('bad-message', request.problem));
    if (visit.viewer === 'spectator') return fail(complain('not-seated'));
    if (FROM_OLD_ROLE[request.data.executingPlayer] !== visit.viewer) return fail(complain('not-your-turn'));

    const refusals = await act(visit, request.data);
    if (refusals.length > 0) return fail(...refusals.map((refusal) => refused(refusal)));
    ack?.({ status: 'ok', validationErrors: [] });
  });
}

function stateOf(visit: Visit): object {
  return writeState(visit.view());
}

/** An `act` names no turn, so it goes to the sender's open one. Returns why it was refused, if it was. */
async function act(visit: Visit, sent: Act): Promise<Refusal[]> {
  let refusals: Refusal[] = [];
  const decision = await visit.asCaptain((draft, side, moment) => {
    refusals = actRefusals(viewFor(draft, side), sent);
    const turn = openTurnOf(draft, side);
    if (!turn || refusals.length > 0) return refuse('not-your-turn');
    return choose(draft, side, { turn: turn.index, option: sent.chosenOptionId }, moment);
  });
  return decision.ok || refusals.length > 0 ? refusals : [decision.refusal];
}
