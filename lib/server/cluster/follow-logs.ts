import type { Pool } from 'pg';
import type { Entry } from '@/lib/draft/log';
import type { DraftHub } from '../drafts/draft-hub';

/** Notices can be lost, as when the database restarts, so every draft in memory is also looked up this often. */
const POLL_MS = 2000;

const READ = {
  name: 'follow',
  text: `SELECT e."draftId", e.seq, e.body FROM unnest($1::text[], $2::int[]) AS known(id, seq)
    CROSS JOIN LATERAL (SELECT * FROM "DraftEntry" WHERE "draftId" = known.id AND seq > known.seq ORDER BY seq) e`,
};

/** A draft's id, and the number of its last entry. */
export type Notice = [draftId: string, seq: number];

/** Reads what other nodes have appended to the drafts that this one has in memory, many drafts to a query. */
export class LogFollower {
  private readonly wanted = new Set<string>();
  private reading = false;
  private readonly timer = setInterval(() => this.want(this.hub.ids()), POLL_MS).unref();

  constructor(
    private readonly pool: Pool,
    private readonly hub: DraftHub,
  ) {}

  hear(notices: Notice[]): void {
    this.want(notices.filter(([id, seq]) => seq > (this.hub.openAt(id) ?? seq)).map(([id]) => id));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private want(ids: string[]): void {
    for (const id of ids) this.wanted.add(id);
    if (!this.reading) void this.readWanted();
  }

  private async readWanted(): Promise<void> {
    this.reading = true;
    while (this.wanted.size > 0) {
      const ids = [...this.wanted].filter((id) => this.hub.openAt(id) !== null);
      this.wanted.clear();
      // The heartbeat reports a database that is away, and the next poll reads what this one could not.
      if (ids.length > 0) await this.read(ids).catch(() => undefined);
    }
    this.reading = false;
  }

  private async read(ids: string[]): Promise<void> {
    const values = [ids, ids.map((id) => this.hub.openAt(id))];
    const { rows } = await this.pool.query<{ draftId: string; seq: number; body: string }>({ ...READ, values });
    const logs = new Map<string, { seq: number; entries: Entry[] }>();
    for (const { draftId, seq, body } of rows.sort((a, b) => a.seq - b.seq)) {
      const log = logs.get(draftId) ?? { seq, entries: [] };
      log.entries.push(JSON.parse(body) as Entry);
      logs.set(draftId, log);
    }
    for (const [id, { seq, entries }] of logs) void this.hub.learn(id, seq, entries);
  }
}
