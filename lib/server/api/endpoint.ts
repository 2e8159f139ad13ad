import type { z } from 'zod';
import type { User } from '@/lib/account/user';
import type { Operation } from '@/lib/api/operation';
import type { LimitName } from '@/lib/rate-limits';
import type { Services } from '../services';

export interface Call<Query, Body> {
  services: Services;
  /** The `{id}` of the path; empty if it has none. */
  id: string;
  query: Query;
  body: Body;
  /** The token's owner. */
  user: User | null;
}

export interface Endpoint extends Operation {
  limit?: LimitName;
  handle: (call: Call<unknown, unknown>) => Promise<unknown>;
}

/** Ties a handler's types to the schemas from which the OpenAPI document is made. */
export function endpoint<Query extends z.ZodObject, Body, Reply>(
  spec: Omit<Operation, 'query' | 'body' | 'reply'> & {
    limit?: LimitName;
    query?: Query;
    body?: z.ZodType<Body>;
    reply: z.ZodType<Reply>;
    handle: (call: Call<z.output<Query>, Body>) => Promise<NoInfer<Reply>>;
  },
): Endpoint {
  return spec as Endpoint;
}

/** Throw this to refuse a call. */
export class ApiFailure extends Error {
  constructor(
    readonly status: number,
    readonly error: string,
    message: string,
  ) {
    super(message);
  }
}

/** The status that fits a refusal to create something. */
export function statusOfRefusal(refusal: string): number {
  return { 'no-preset': 404, maintenance: 503 }[refusal] ?? 400;
}

export function notFound(what: string): never {
  throw new ApiFailure(404, 'not-found', `There is no such ${what}.`);
}

export function needsToken(): never {
  throw new ApiFailure(401, 'token-needed', 'Send a personal API token, as "Authorization: Bearer TOKEN".');
}
