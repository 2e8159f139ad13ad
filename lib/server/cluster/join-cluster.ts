import { createAdapter } from '@socket.io/postgres-adapter';
import type { Server } from 'socket.io';
import type { DraftSummary } from '@/lib/draft/summary';
import { createPool } from '../db/postgresql';
import type { DraftHub } from '../drafts/draft-hub';
import type { Lobby, LobbyNews } from '../drafts/lobby';
import { LogFollower, type Notice } from './follow-logs';

const NEWS_EVERY_MS = 250;

/** In case news was lost, and for a node that has just started. */
const LIST_EVERY_MS = 10_000;

interface Node {
  io: Server;
  databaseUrl: string;
  hub: DraftHub;
  lobby: Lobby;
}

/**
 * Makes this process one of several on a PostgreSQL database. About a draft, nodes tell each other only that its log
 * has grown: each reads the log itself and serves its own sockets. Returns the function that leaves.
 */
export async function joinCluster({ io, databaseUrl, hub, lobby }: Node): Promise<() => Promise<void>> {
  const { heartbeat } = hub;
  await heartbeat.join(() => io.engine.clientsCount);

  const pool = createPool(databaseUrl, 5);
  // The adapter never gives back its listening connection once that has broken, which would use up the pool.
  const lent = new Set<unknown>();
  pool.on('acquire', (client) => lent.add(client)).on('release', (_, client) => lent.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => setTimeout(() => lent.has(client) && client.release(true), 1000).unref()),
  );
  io.adapter(createAdapter(pool));

  const follower = new LogFollower(pool, hub);
  hub.onCommit = (drafts) =>
    io.serverSideEmit(
      'appended',
      drafts.map(({ id, seq }): Notice => [id, seq]),
    );
  io.on('appended', (notices: Notice[]) => follower.hear(notices));

  const unsent: LobbyNews[] = [];
  const sendNews = (): void =>
    void (unsent.length > 0 && io.serverSideEmit('lobby-news', heartbeat.node, unsent.splice(0)));
  const sendList = (): void => void io.serverSideEmit('lobby-list', heartbeat.node, lobby.listOwn());
  lobby.shareWith((news) => unsent.push(news));
  io.on('lobby-news', (node: number, news: LobbyNews[]) => news.forEach((item) => lobby.hear(node, item)));
  io.on('lobby-list', (node: number, live: DraftSummary[]) => lobby.hearList(node, live));
  io.on('lobby-wanted', sendList);
  const timers = [
    setInterval(sendNews, NEWS_EVERY_MS),
    setInterval(sendList, LIST_EVERY_MS),
    setTimeout(() => io.serverSideEmit('lobby-wanted'), NEWS_EVERY_MS),
  ];

  return async () => {
    timers.forEach((timer) => clearInterval(timer));
    follower.stop();
    sendNews();
    await io.close();
    await pool.end();
  };
}
