import type { Socket } from 'socket.io';
import type { z } from 'zod';
import { describeIssue } from '@/lib/draft/requests';
import type { DraftHub } from '../drafts/draft-hub';
import type { Visit } from '../drafts/visit';
import type { Rooms } from './rooms';

export const MAX_MESSAGE_BYTES = 16_384;
/** `JSON.stringify` overflows the stack on nesting that `JSON.parse` accepts. */
const MAX_DEPTH = 32;
/** Messages pile up while the database does not answer, however slowly they are sent. */
const MAX_JOBS = 200;

export type Ack = (...reply: unknown[]) => void;

export type Parsed<T> = { ok: true; data: T } | { ok: false; problem: string };

/** What both protocols need of a socket: its messages in order, parsed, and any fault confined to it. */
export class Connection {
  private readonly jobs: (() => void | Promise<void>)[] = [];
  private visit: Visit | null = null;
  private lostSince: number | undefined;

  constructor(
    private readonly socket: Socket,
    private readonly rooms: Rooms,
    private readonly draftId: string,
  ) {
    // By this the sockets of a draft that has been hidden are found.
    socket.data.draftId = draftId;
    socket.on('disconnect', () => {
      rooms.leave(draftId, socket);
      this.inTurn(() => this.visit?.end(this.lostSince));
    });
  }

  /** Runs before any message is handled. `greet` gets null if there is no such draft. */
  enter(hub: DraftHub, greet: (visit: Visit | null) => void | Promise<void>): void {
    this.inTurn(async () => {
      this.visit = await hub.visit(this.draftId);
      await greet(this.visit);
    });
  }

  /** Moves the socket to the room of its viewer. Send it the draft straight afterwards, so that it misses nothing. */
  joinRoom(visit: Visit): void {
    if (this.socket.connected) this.rooms.join(this.draftId, this.socket, visit.viewer);
  }

  /** `ack` is null if the client asked for no reply. */
  on<T>(
    event: string,
    schema: z.ZodType<T>,
    handle: (request: Parsed<T>, visit: Visit, ack: Ack | null) => void | Promise<void>,
  ): void {
    this.socket.on(event, (...args: unknown[]) => {
      if (this.jobs.length >= MAX_JOBS) return this.drop();
      const ack = typeof args.at(-1) === 'function' ? (args.pop() as Ack) : null;
      this.inTurn(() => (this.visit ? handle(parse(schema, args[0]), this.visit, ack) : undefined));
    });
  }

  /** Closes the transport. Unlike a disconnect, that makes clients reconnect and start afresh. */
  drop(lostSince?: number): void {
    this.lostSince = lostSince;
    this.socket.conn.close(true);
  }

  private inTurn(job: () => void | Promise<void>): void {
    if (this.jobs.push(job) === 1) void this.work();
  }

  private async work(): Promise<void> {
    for (let job = this.jobs[0]; job; this.jobs.shift(), job = this.jobs[0]) {
      try {
        await job();
      } catch (error) {
        console.error('A socket failed:', error);
        this.drop();
      }
    }
  }
}

function parse<T>(schema: z.ZodType<T>, payload: unknown): Parsed<T> {
  if (nestsDeeperThan(MAX_DEPTH, payload)) return { ok: false, problem: `it is nested more than ${MAX_DEPTH} deep` };
  const size = Buffer.byteLength(JSON.stringify(payload) ?? '');
  if (size > MAX_MESSAGE_BYTES)
    return { ok: false, problem: `it has ${size} bytes; the limit is ${MAX_MESSAGE_BYTES}` };
  const parsed = schema.safeParse(payload);
  return parsed.success ? { ok: true, data: parsed.data } : { ok: false, problem: describeIssue(parsed.error) };
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsDeeperThan(depth - 1, inner));
}
