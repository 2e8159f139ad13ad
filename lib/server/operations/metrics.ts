import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Server } from 'socket.io';
import type { DraftHub } from '../drafts/draft-hub';

/** Each figure is this node's own. */
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Counter({
    name: 'town_center_requests_total',
    help: 'HTTP requests answered.',
    labelNames: ['route', 'status'],
    registers: [this.registry],
  });

  readonly durations = new Histogram({
    name: 'town_center_request_seconds',
    help: 'How long requests took.',
    labelNames: ['route'],
    buckets: [0.01, 0.05, 0.25, 1, 5],
    registers: [this.registry],
  });

  readonly refusals = new Counter({
    name: 'town_center_rate_limited_total',
    help: 'Requests refused by a rate limit.',
    labelNames: ['limit'],
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  /** These are read when they are asked for, so that an action in a draft costs one addition. */
  watch(io: Server, drafts: DraftHub): void {
    let entries = 0;
    drafts.onChange(({ own }) => {
      if (own) entries++;
    });
    new Counter({
      name: 'town_center_draft_entries_total',
      help: 'Entries committed to the logs of drafts.',
      registers: [this.registry],
      collect() {
        this.inc(entries);
        entries = 0;
      },
    });
    this.gauge('town_center_sockets', 'Open sockets.', () => io.engine.clientsCount);
    this.gauge('town_center_drafts_in_memory', 'Drafts held in memory.', () => drafts.size);
  }

  private gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }
}
