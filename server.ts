import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import next from 'next';
import type { Logger } from 'pino';
import { OVERLAY_NAMESPACE } from '@/lib/overlay/frame';
import { HiddenWatch } from '@/lib/server/admin/hidden-watch';
import { createArt } from '@/lib/server/art/art';
import { servingArt } from '@/lib/server/art/serve-art';
import { openDatabase } from '@/lib/server/db/open-database';
import { DraftHub } from '@/lib/server/drafts/draft-hub';
import { Lobby } from '@/lib/server/drafts/lobby';
import { countInDatabase, countInMemory } from '@/lib/server/guards/counts';
import { guardingPages } from '@/lib/server/guards/guard-pages';
import { Limiter } from '@/lib/server/guards/limiter';
import { refusingBadPaths } from '@/lib/server/http/bad-paths';
import { checkPort, listen } from '@/lib/server/http/listen';
import { varyingByLanguage } from '@/lib/server/i18n/vary-by-language';
import { followDrafts } from '@/lib/server/matches/sync-drafts';
import { OverlayFeeds } from '@/lib/server/overlay/overlay-feeds';
import { serveOverlayNamespace } from '@/lib/server/overlay/overlay-namespace';
import { Metrics } from '@/lib/server/operations/metrics';
import { observingRequests } from '@/lib/server/operations/observe-requests';
import { routeNamer } from '@/lib/server/operations/route-patterns';
import { servingStatus } from '@/lib/server/operations/serve-status';
import { indexOlderPresets } from '@/lib/server/presets/index-preset';
import { createPictureEncoder } from '@/lib/server/pictures/encode-picture';
import { installStarters } from '@/lib/server/presets/install-starters';
import { provideServices } from '@/lib/server/services';
import { loadSessionSecret } from '@/lib/server/session-secret';
import type { Settings } from '@/lib/server/settings';
import { attachSockets, serveDrafts } from '@/lib/server/sockets/attach-sockets';
import { createTetrisBuilder } from '@/lib/server/tetris/tetris-builder';
import { TournamentHub } from '@/lib/server/tournaments/tournament-hub';
import { serveTournamentNamespace } from '@/lib/server/tournaments/tournament-namespace';
import { Courier } from '@/lib/server/webhooks/courier';
import { TOURNAMENT_NAMESPACE } from '@/lib/tournament/protocol';
import { STARTER_NOTES, STARTER_PRESETS } from '@/prisma/starter-presets';

/** How long the requests under way get when the server stops. */
const DRAIN_MS = 5000;

interface ServerOptions {
  settings: Settings;
  /** The project's folder. */
  root: string;
  dev: boolean;
  log: Logger;
}

/** Serves the pages and the sockets on one port. Returns the function that stops them. */
export async function startServer({ settings, root, dev, log }: ServerOptions): Promise<() => Promise<void>> {
  // First, so that a new version started beside the running one does not migrate the database under it.
  await checkPort(settings);
  const art = await createArt({ root, artDir: settings.artDir });
  const db = await openDatabase(settings, root);
  await indexOlderPresets(db);
  await installStarters(db, STARTER_PRESETS, STARTER_NOTES);
  process.env.NEXTAUTH_URL = settings.publicUrl;
  process.env.NEXTAUTH_SECRET = await loadSessionSecret(db, settings.dataDir);

  const app = next({ dev, dir: root, port: settings.port, hostname: settings.host });
  await app.prepare();
  const metrics = new Metrics();
  const status = { db, metrics, metricsToken: settings.metricsToken, isDraining: (): boolean => !http.listening };
  const pages = refusingBadPaths(
    servingArt(art, guardingPages(settings, dev, varyingByLanguage(app.getRequestHandler()))),
  );
  const http = createServer(
    observingRequests({ log, metrics, routeOf: routeNamer(root) }, servingStatus(status, pages)),
  );
  const drafts = new DraftHub(db);
  const lobby = new Lobby(db, drafts);
  const io = attachSockets(http, settings);
  const { databaseUrl } = settings;
  const leaveCluster =
    databaseUrl &&
    (await (await import('@/lib/server/cluster/join-cluster')).joinCluster({ io, databaseUrl, hub: drafts, lobby }));
  serveDrafts(io, drafts, lobby);
  const hidden = await HiddenWatch.start({ db, io, drafts, lobby });
  const tournaments = new TournamentHub(db, drafts);
  followDrafts(tournaments);
  serveTournamentNamespace(io.of(TOURNAMENT_NAMESPACE), tournaments);
  const overlays = new OverlayFeeds(tournaments);
  serveOverlayNamespace(io.of(OVERLAY_NAMESPACE), overlays);
  const courier = new Courier(tournaments, settings);
  const tetrisBuilder = createTetrisBuilder({ root, dev });
  const encodePicture = createPictureEncoder();
  metrics.watch(io, drafts);
  const counts = databaseUrl ? countInDatabase(db) : countInMemory();
  const limiter = new Limiter(settings.rateLimits ? counts : null, (limit) => metrics.refusals.inc({ limit }));
  provideServices({
    settings,
    db,
    art,
    encodePicture,
    drafts,
    lobby,
    hidden,
    limiter,
    tournaments,
    overlays,
    courier,
    tetrisBuilder,
    connections: () => io.engine.clientsCount + drafts.heartbeat.othersConnections,
  });
  await listen(http, settings);

  return async () => {
    const answered = once(http.close(), 'close');
    await drafts.drain();
    await setImmediate();
    // Closing their transports makes clients reconnect. A disconnect would tell old ones that their draft has ended.
    io.engine.close();
    const closingIdle = setInterval(() => http.closeIdleConnections(), 50);
    await Promise.race([answered, sleep(DRAIN_MS)]);
    clearInterval(closingIdle);
    http.closeAllConnections();
    tetrisBuilder.close();
    courier.close();
    void hidden.close();
    await overlays.close();
    await tournaments.settled();
    await drafts.close();
    await Promise.race([Promise.all([leaveCluster && leaveCluster(), db.$disconnect()]), sleep(1000)]);
  };
}
