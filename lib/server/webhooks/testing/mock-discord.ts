import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const TOKEN = 'made-up_token-of-a-webhook-for-tests';

/** What an organiser would paste. Only its id and token are used: the request goes to the mock. */
export const ADDRESS = `https://discord.com/api/webhooks/100000000000004321/${TOKEN}`;

type Answer = { status: number; headers?: Record<string, string>; body?: object } | 'hang up';

/** Stands in for Discord on a loopback port. It gives the `answers` in turn, and then takes every message. */
export async function mockDiscord() {
  const answers: Answer[] = [];
  const requests: { at: number; path: string; body: any; taken: boolean }[] = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => null);
    const answer = answers.shift() ?? { status: 200 };
    requests.push({ at: Date.now(), path: request.url!, body, taken: answer !== 'hang up' && answer.status === 200 });
    if (answer === 'hang up') request.socket.destroy();
    else response.writeHead(answer.status, answer.headers).end(JSON.stringify(answer.body ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as any).port}`,
    answers,
    requests,
    posted: () => requests.flatMap(({ taken, body }) => (taken ? [body.content as string] : [])),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
