import type { RequestListener, ServerResponse } from 'node:http';

/** Next gives a layout the request's headers, but not its address. */
export const PAGE_ADDRESS_HEADER = 'x-town-center-page';

const PAGE = /^text\/(html|x-component)/;

/** Passes on what the choice of a page's language needs, and tells caches what it rested on. */
export function varyingByLanguage(handle: RequestListener): RequestListener {
  return (request, response) => {
    request.headers[PAGE_ADDRESS_HEADER] = request.url;
    // At the last moment, because Next replaces a Vary that is set before it renders.
    const writeHead = response.writeHead.bind(response);
    response.writeHead = ((...given: Parameters<typeof writeHead>) => {
      if (PAGE.test(String(response.getHeader('Content-Type')))) {
        response.setHeader('Vary', [response.getHeader('Vary') ?? [], 'Accept-Language', 'Cookie'].flat().join(', '));
      }
      return writeHead(...given);
    }) as ServerResponse['writeHead'];
    handle(request, response);
  };
}
