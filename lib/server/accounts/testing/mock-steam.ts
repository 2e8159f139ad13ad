import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const SIGNED = 'signed,op_endpoint,claimed_id,identity,return_to,response_nonce,assoc_handle';

/** An OpenID 2.0 provider on this machine. It really signs, but vouches for a reply however often it is asked. */
export async function startMockSteam() {
  const key = randomBytes(20);
  const sign = (reply: URLSearchParams) => {
    const lines = (reply.get('openid.signed') ?? '')
      .split(',')
      .map((name) => `${name}:${reply.get(`openid.${name}`)}\n`);
    return createHmac('sha1', key).update(lines.join('')).digest('base64');
  };

  const server = createServer(async (request, response) => {
    const { pathname, href } = new URL(request.url!, steam.url);
    if (steam.down) return response.writeHead(503).end();
    if (pathname === `/profiles/${steam.player.id}`) {
      return response.end(`<profile><steamID><![CDATA[${steam.player.name}]]></steamID></profile>`);
    }
    if (pathname !== '/openid/login') return response.writeHead(404).end();
    if (request.method === 'GET')
      return response.writeHead(302, { Location: steam.tamper(steam.answer(href)).href }).end();
    const asked = new URLSearchParams(await text(request));
    const valid = asked.get('openid.mode') === 'check_authentication' && asked.get('openid.sig') === sign(asked);
    response.end(`ns:http://specs.openid.net/auth/2.0\nis_valid:${valid}\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const steam = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Who is signed in at Steam. */
    player: { id: '76561197960000001', name: 'Mangudai' },
    down: false,
    /** What happens to a reply on its way back through the browser. */
    tamper: (reply: URL) => reply,
    /** Where Steam sends the browser that came to `requestUrl`. `instead` is signed in place of the usual values. */
    answer(requestUrl: string, instead: Record<string, string> = {}): URL {
      const returnTo = new URL(requestUrl).searchParams.get('openid.return_to')!;
      const claimed = `${steam.url}/openid/id/${steam.player.id}`;
      const fields = {
        ns: 'http://specs.openid.net/auth/2.0',
        mode: 'id_res',
        op_endpoint: `${steam.url}/openid/login`,
        claimed_id: claimed,
        identity: claimed,
        return_to: returnTo,
        response_nonce: `${new Date().toISOString().slice(0, 19)}Z${randomBytes(20).toString('base64')}`,
        assoc_handle: '1234567890',
        signed: SIGNED,
        ...instead,
      };
      const reply = new URL(returnTo);
      for (const [name, value] of Object.entries(fields)) reply.searchParams.set(`openid.${name}`, value);
      reply.searchParams.set('openid.sig', sign(reply.searchParams));
      return reply;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return steam;
}
