import { isAppError, type AppError, type ErrorCode } from '@/lib/app-error';
import { validationCodes } from '@/lib/captains-mode/read-preset';
import type { Problem } from '@/lib/preset/problem';
import { describeLimited, type Limited } from '@/lib/rate-limits';

// Any site may call these routes, so they must never read a cookie.
const CORS = { 'Access-Control-Allow-Origin': '*' };

const STATUS: Partial<Record<ErrorCode, number>> = { 'bad-input': 400, 'not-found': 404, 'too-large': 413 };

export function statusOf({ code }: AppError): number {
  return STATUS[code] ?? 500;
}

export function jsonResponse(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: CORS });
}

/** `form` is the rest of the error, in the form of the API that refuses. */
export function limitedResponse(limited: Limited, form: object = { status: 'error' }): Response {
  const headers = { ...CORS, 'Retry-After': `${limited.waitSeconds}`, 'Access-Control-Expose-Headers': 'Retry-After' };
  return Response.json({ ...form, message: describeLimited(limited) }, { status: 429, headers });
}

/** Captains Mode answers an unknown id in plain text. Tools tell it from a document by failing to parse it. */
export function notFoundResponse(text: string): Response {
  return new Response(text, { status: 404, headers: { ...CORS, 'Content-Type': 'text/plain; charset=utf-8' } });
}

/** Captains Mode's refusal, which is HTTP 200, with our sentences beside its codes. */
export function refusedPresetResponse(problems: Problem[]): Response {
  return jsonResponse({
    status: 'error',
    validationErrors: validationCodes(problems),
    problems: problems.slice(0, 100).map(({ code, message, turn, option }) => ({ code, message, turn, option })),
  });
}

/** Export this as `OPTIONS`. */
export function preflight(request: Request): Response {
  const headers = {
    ...CORS,
    'Access-Control-Allow-Methods': 'GET, POST, OPTIONS',
    'Access-Control-Allow-Headers': request.headers.get('access-control-request-headers') ?? 'Content-Type',
    'Access-Control-Max-Age': '86400',
  };
  return new Response(null, { status: 204, headers });
}

/** Wraps a route handler so that an `AppError` becomes `{status: "error", message}` with the HTTP status that fits. */
export function publicRoute<Args extends unknown[]>(
  handle: (...args: Args) => Promise<Response>,
): (...args: Args) => Promise<Response> {
  return async (...args) => {
    try {
      return await handle(...args);
    } catch (error) {
      if (!isAppError(error)) throw error;
      return jsonResponse({ status: 'error', message: error.message }, statusOf(error));
    }
  };
}
