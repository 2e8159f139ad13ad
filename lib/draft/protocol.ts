import type { Side } from '@/lib/preset/preset';
import type { Choice } from './choose';
import type { Refusal, RefusalCodes } from './refusal';
import type { Update } from './update';
import type { DraftView } from './view';

/** Our own Socket.IO namespace. The default one speaks Captains Mode. */
export const DRAFT_NAMESPACE = '/v1/draft';

export const PROBE_EVERY_MS = 2000;
export const PROBE_PATIENCE_MS = 6000;

/** Sent as the handshake's `auth`. */
export interface Handshake {
  draftId: string;
  seatToken?: string;
  /** Asks to be probed while seated, so that a link that goes silent stops the clock in time. */
  answersProbes?: boolean;
}

export interface ClaimRequest {
  side: Side;
  name: string;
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
