import type { z } from 'zod';
import type { User } from '@/lib/account/user';
import { openApiDocument } from '@/lib/api/openapi';
import { isAppError } from '@/lib/app-error';
import { describeIssue } from '@/lib/draft/requests';
import { userOfApiToken } from '../accounts/api-tokens';
import { limitVisitor } from '../guards/limit-visitor';
import { jsonResponse, limitedResponse, statusOf } from '../http/public-api';
import { readJsonBody } from '../http/read-body';
import type { Services } from '../services';
import { ApiFailure, needsToken, notFound, type Endpoint } from './endpoint';
import { ENDPOINTS } from './endpoints';

/** Answers a request for the path `segments` below `/api/v1`. Only a token carries authority here, never a cookie. */
export async function answerCall(services: Services, request: Request, segments: string[]): Promise<Response> {
  try {
    if (segments.join('/') === 'openapi.json')
      return jsonResponse(openApiDocument(ENDPOINTS, services.settings.publicUrl));
    const { path, token, query, body, reply, status, limit, handle } = findEndpoint(request.method, segments);
    const user = token ? await authenticate(services, request) : null;
    if (token === 'required' && !user) needsToken();
    const limited = limit && (await limitVisitor(limit, user?.id));
    if (limited) return limitedResponse(limited, { error: 'rate-limited' });
    const result = await handle({
      services,
      user,
      id: segments[path.split('/').indexOf('{id}') - 1] ?? '',
      query: query && parse(query, Object.fromEntries(new URL(request.url).searchParams)),
      body: body && parse(body, await readJsonBody(request)),
    });
    // Parsing drops whatever the document does not name.
    return jsonResponse(reply.parse(result), status);
  } catch (error) {
    if (error instanceof ApiFailure) return failureResponse(error);
    if (isAppError(error)) return jsonResponse({ error: error.code, message: error.message }, statusOf(error));
    console.error('An API call failed:', error);
    return jsonResponse({ error: 'server-fault', message: 'The server failed. Please try again.' }, 500);
  }
}

function failureResponse({ error, message, status }: ApiFailure): Response {
  const response = jsonResponse({ error, message }, status);
  if (error === 'maintenance') response.headers.set('Retry-After', '300');
  return response;
}

function findEndpoint(method: string, segments: string[]): Endpoint {
  const atPath = ENDPOINTS.filter(({ path }) => {
    const wanted = path.split('/').slice(1);
    return (
      wanted.length === segments.length && wanted.every((part, index) => part === '{id}' || part === segments[index])
    );
  });
  if (atPath.length === 0) notFound('route');
  const found = atPath.find((candidate) => candidate.method === (method === 'HEAD' ? 'GET' : method));
  if (found) return found;
  throw new ApiFailure(405, 'wrong-method', `This route takes ${atPath.map((other) => other.method).join(' and ')}.`);
}

async function authenticate({ db }: Services, request: Request): Promise<User | null> {
  const header = request.headers.get('authorization');
  if (header === null) return null;
  const user = await userOfApiToken(db, header.replace(/^bearer\s+/i, '').trim());
  if (!user) throw new ApiFailure(401, 'bad-token', 'That API token is unknown, or has been revoked.');
  return user;
}

function parse(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new ApiFailure(400, 'bad-input', describeIssue(parsed.error));
  return parsed.data;
}
