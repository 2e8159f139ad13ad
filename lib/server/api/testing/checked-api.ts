import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect } from 'vitest';

/** Calls `/api/v1` and fails unless each reply is one that the served OpenAPI document describes. */
export async function checkedApi(url: string) {
  const document = await (await fetch(`${url}/api/v1/openapi.json`)).json();
  const ajv = new Ajv2020({ strict: false }).addSchema(document, 'api');
  const succeeded = new Set<string>();

  async function call(
    method: 'get' | 'post',
    address: string,
    { body, token }: { body?: unknown; token?: string } = {},
  ) {
    const headers = token === undefined ? undefined : { Authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api/v1${address}`, { method, headers, body: JSON.stringify(body) });
    const json = await response.json();
    const path = Object.keys(document.paths).find((known) =>
      new RegExp(`^${known.replace('{id}', '[^/?]+')}(\\?|$)`).test(address),
    )!;
    const outcome = response.ok ? response.status : 'default';
    const pointer = ['paths', path, method, 'responses', outcome, 'content', 'application/json', 'schema']
      .map((part) => encodeURIComponent(`${part}`.replaceAll('/', '~1')))
      .join('/');
    const validate = ajv.getSchema(`api#/${pointer}`)!;
    expect(validate(json), `${method} ${address}: ${JSON.stringify(validate.errors)}`).toBe(true);
    if (response.ok) succeeded.add(document.paths[path][method].operationId);
    return { status: response.status, ...json };
  }

  return {
    document,
    get: (address: string, token?: string) => call('get', address, { token }),
    post: (address: string, body: unknown, token?: string) => call('post', address, { body, token }),
    /** The operations in these groups that no call has yet had a good reply from. */
    untried: (...groups: string[]) =>
      Object.values<any>(document.paths)
        .flatMap((methods) => Object.values<any>(methods))
        .filter(({ tags, operationId }) => groups.includes(tags[0]) && !succeeded.has(operationId))
        .map(({ operationId }) => operationId),
  };
}
