import type { Side } from '@/lib/preset/preset';
import type { Choice } from './choose';
import type { RefereeAct } from './referee';
import type { Refusal, RefusalCodes } from './refusal';
import type { DraftSummary, LobbyLists } from './summary';
import type { Update } from './update';
import type { DraftView } from './view';

/** Our own Socket.IO namespace. The default one speaks Captains Mode. */
export const DRAFT_NAMESPACE = '/v1/draft';

export const LOBBY_NAMESPACE = '/v1/lobby';

export const PROBE_EVERY_MS = 2000;
export const PROBE_PATIENCE_MS = 6000;

/** Sent as the handshake's `auth`. */
export interface Handshake {
  draftId: string;
  seatToken?: string;
  /** A wrong one is answered with the refusal `not-referee`. */
  refereeToken?: string;
  /** Asks to be probed while seated, so that a link that goes silent stops the clock in time. */
  answersProbes?: boolean;
}

export interface ClaimRequest {
  side: Side;
  name: string;
  /** To the seat, or for a further device in it. */
  invitation?: string;
  /** A client that makes and keeps its token before it asks cannot lose the seat with the reply. */
  seatToken?: string;
}

export interface Refused extends RefusalCodes {
  ok: false;
  refusal: Refusal;
  message: string;
}

export type Reply<Extra = unknown> = ({ ok: true } & Extra) | Refused;

export interface ClientEvents {
  claim: (request: ClaimRequest, ack: (reply: Reply<{ seatToken: string }>) => void) => void;
  ready: (request: object, ack: (reply: Reply) => void) => void;
  choose: (choice: Choice, ack: (reply: Reply) => void) => void;
  rename: (request: { name: string }, ack: (reply: Reply) => void) => void;
  /** Gives a one-use invitation with which another device joins the seat. */
  invite: (request: object, ack: (reply: Reply<{ invitation: string }>) => void) => void;
  /** A reissued seat's `invitation` is given this once. */
  referee: (act: RefereeAct, ack: (reply: Reply<{ invitation?: string }>) => void) => void;
  /** Asks for `view` again. */
  sync: (request: object, ack: (reply: Reply) => void) => void;
}

/** `now` is the server's time, against which a deadline is to be read. */
export interface ServerEvents {
  view: (view: DraftView, now: number) => void;
  update: (update: Update, now: number) => void;
  /** A refusal that has no acknowledgement to go in. */
  refused: (refused: Refused) => void;
  probe: (ack: () => void) => void;
}

export interface LobbyEvents {
  /** Sent on connecting. */
  lobby: (lists: LobbyLists, now: number) => void;
  /** A draft that is live, or has just finished. */
  draft: (draft: DraftSummary, now: number) => void;
  /** A draft that is no longer live, and not because it finished. */
  gone: (draftId: string) => void;
}
