import { ok } from 'node:assert';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DRAFT_NAMESPACE } from '@/lib/draft/protocol';
import { preset } from '@/lib/draft/testing/table';
import type { Random } from '@/lib/heraldry/seeded-random';
import { SIDES, type Side } from '@/lib/preset/preset';
import { openDatabase } from '@/lib/server/db/open-database';
import { createDraft } from '@/lib/server/drafts/create-draft';
import { DraftHub } from '@/lib/server/drafts/draft-hub';
import { Lobby } from '@/lib/server/drafts/lobby';
import { attachSockets, serveDrafts } from '@/lib/server/sockets/attach-sockets';
import { makeTempDir, PROJECT_ROOT } from '@/lib/server/testing/machine';
import { mutateJson } from '../mutate-json';
import { mutateText } from '../mutate-text';
import { pick, type Target } from '../target';
import { oldMessages, ownMessages, type Message } from './socket-messages';

const OPTIONS = ['a', 'b', 'c', 'd', 'e'];
const RULES = preset(['host pick', 'guest ban hidden', 'guest pick', 'host pick'], OPTIONS.join(' '));
const REFEREE_TOKEN = 'referee'.repeat(4);
const MESSAGES = 20;
const LAST_ACK = '999';

/** A case is a draft of its own, in which each captain sends 20 messages to a server in this process. */
export async function open(): Promise<Target> {
  const dataDir = makeTempDir();
  const db = await openDatabase(dataDir, PROJECT_ROOT);
  const hub = new DraftHub(db);
  const http = createServer();
  const io = attachSockets(http, { rateLimits: false });
  serveDrafts(io, hub, new Lobby(db, hub));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const url = `ws://127.0.0.1:${(http.address() as AddressInfo).port}/socket.io/?EIO=4&transport=websocket`;
  // The server confines a fault to its socket and logs it. That is not a clean refusal.
  const faults: unknown[] = [];
  console.error = (...parts: unknown[]) => faults.push(parts.at(-1));
  return {
    async attempt(random) {
      const draftId = await createDraft(db, { preset: RULES, refereeToken: REFEREE_TOKEN });
      const stayed = await Promise.all(SIDES.map((side) => converse(url, script(random, draftId, side))));
      if (faults.length > 0) throw faults.splice(0)[0];
      ok(await hub.watch(draftId), 'The draft can no longer be read.');
      return stayed.every(Boolean);
    },
    async close() {
      await io.close();
      await hub.close();
      await db.$disconnect();
      rmSync(dataDir, { recursive: true });
    },
  };
}

interface Script {
  query: string;
  hello: string;
  frames: (string | Uint8Array<ArrayBuffer>)[];
}

/** Frames are written by hand, as a client library would refuse to send most of them. */
function script(random: Random, draftId: string, side: Side): Script {
  const own = random(0, 1) === 0;
  const namespace = own ? `${DRAFT_NAMESPACE},` : '';
  const valid = (): Message[] => (own ? ownMessages : oldMessages)(side, pick(random, OPTIONS), random(0, 3));
  const auth = { draftId, refereeToken: REFEREE_TOKEN, answersProbes: false };
  const frames = Array.from({ length: MESSAGES }, (_, index) => {
    const [event, payload] = (index < 2 && valid()[index]) || pick(random, valid());
    const json = index < 2 || random(0, 5) === 0 ? JSON.stringify(payload) : mutateJson(random, payload);
    const head = `${namespace}${random(0, 3) ? index : ''}`;
    const odd = [
      () => `42${head}${mutateJson(random, [event, payload])}`,
      () => `4${mutateText(random, `2${head}["${event}",${json}]`)}`,
      () => `4${random(0, 7)}${pick(random, ['', '1-', '99999999-'])}${head}["${event}",{"_placeholder":true,"num":0}]`,
      () => Uint8Array.of(random(0, 255)),
    ];
    return random(0, 80) ? `42${head}["${event}",${json}]` : pick(random, odd)();
  });
  return {
    query: own ? '' : `&draftId=${draftId}${random(0, 20) ? '' : pick(random, ['%00', '%ff', '&draftId=x', '[]'])}`,
    hello: `40${namespace}${random(0, 10) ? JSON.stringify(auth) : mutateJson(random, auth)}`,
    frames: [...frames, `42${namespace}${LAST_ACK}["ready",{}]`],
  };
}

/** True if the last message was answered, false if the server ended the talk. Silence is left to the supervisor. */
function converse(url: string, { query, hello, frames }: Script): Promise<boolean> {
  const socket = new WebSocket(url + query);
  // A frame may leave the namespace, or promise attachments, after which the server rightly answers nothing.
  const mayGoUnanswered = frames.some((frame) => typeof frame === 'string' && !frame.startsWith('42'));
  const lostItsDraft = query !== '' && !/^&draftId=[A-Za-z]+$/.test(query);
  return new Promise<boolean>((resolve) => {
    socket.onclose = () => resolve(false);
    socket.onmessage = ({ data }: MessageEvent<unknown>) => {
      const [, type, id] = /^(0|4\d)(?:\/[^,]*,)?(\d*)/.exec(String(data)) ?? [];
      if (type === '0') socket.send(hello);
      if (type === '40') for (const frame of frames) socket.send(frame);
      if (type === '40' && (mayGoUnanswered || lostItsDraft)) setTimeout(resolve, 200, false);
      if (type === '41' || type === '44') resolve(false);
      if (type === '43' && id === LAST_ACK) resolve(true);
    };
  }).finally(() => socket.close());
}
