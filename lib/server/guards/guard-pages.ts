import { randomBytes } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { MAX_BODY_BYTES } from '@/lib/limits';
import { bodyTooLarge } from '../http/read-body';
import { pathOf } from '../http/request-path';
import type { Settings } from '../settings';
import { ADDRESS_HEADER, clientAddress } from './client-address';
import { pagePolicy } from './content-policy';

/** Next would drop a route's own policy in favour of one set here. */
const HAS_OWN_POLICY = /^\/api\/(pictures\/[^/]+|overlay-example\.html)$/;

/** What every request passes on its way to Next. */
export function guardingPages(settings: Settings, dev: boolean, handle: RequestListener): RequestListener {
  return (request, response) => {
    const path = pathOf(request);
    const policy = pagePolicy(settings, { path, dev, nonce: randomBytes(16).toString('base64') });
    request.headers[ADDRESS_HEADER] = clientAddress(request, settings.trustedProxies);
    // Next takes the nonce for its scripts from the request.
    request.headers['content-security-policy'] = policy;
    if (!HAS_OWN_POLICY.test(path)) response.setHeader('Content-Security-Policy', policy);
    // With "no-referrer", forms would be sent with a null Origin, which Next's actions refuse.
    response.setHeader('Referrer-Policy', 'same-origin');
    response.setHeader('X-Content-Type-Options', 'nosniff');

    // Next refuses such an action too, but as a fault with no reason. The APIs refuse in their own forms.
    const declared = Number(request.headers['content-length']);
    if (declared > MAX_BODY_BYTES && !/^\/api\/(?!auth\/)/.test(path)) {
      response.writeHead(413, { 'Content-Type': 'text/plain' }).end(bodyTooLarge(`${declared}`).message);
      return;
    }
    handle(request, response);
  };
}
