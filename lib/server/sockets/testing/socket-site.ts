import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { createDraft, type NewDraft } from '../../drafts/create-draft';
import { DraftHub } from '../../drafts/draft-hub';
import { Lobby } from '../../drafts/lobby';
import { testDatabase } from '../../testing/test-database';
import { attachSockets, serveDrafts } from '../attach-sockets';

/** The sockets without the pages, in this process, on a real database. */
export async function socketSite({ rateLimits = false } = {}) {
  const db = await testDatabase();
  const hub = new DraftHub(db);
  const http = createServer();
  const io = attachSockets(http, { rateLimits });
  serveDrafts(io, hub, new Lobby(db, hub));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    await io.close();
    await hub.close();
  });
  return {
    db,
    hub,
    io,
    url: `http://127.0.0.1:${(http.address() as any).port}`,
    create: (turns: string[], more: Partial<NewDraft> = {}) =>
      createDraft(db, { preset: preset(turns, 'Arabia Arena Nomad'), ...more }),
  };
}
