import { apply } from '@/lib/draft/apply';
import { isOver, type Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { nextDue } from '@/lib/draft/schedule';
import { SIDES } from '@/lib/preset/preset';
import { SUSPECT_MS, type Heartbeat } from '../cluster/heartbeat';

/** What a clock that runs on after an outage gets on top of the time lost, for the captains to find their feet. */
const RECOVERY_MS = 10_000;

/** How long the other nodes leave a due turn to the one whose job it is. By then they know whether it has died. */
const STANDBY_MS = SUSPECT_MS + 1000;

const RECHECK_MS = 500;

export function nodesIn({ seats }: Draft): number[] {
  return [...seats.host.nodes, ...seats.guest.nodes];
}

/**
 * The entries that make up for failures: the captains on dead nodes have gone, and the clock gets back the time since
 * those died or since `lostSince`, when this node became unable to serve the draft.
 */
export function amends(draft: Draft, heartbeat: Heartbeat, lostSince: number | null, now: number): Entry[] {
  const dead = nodesIn(draft).filter((node) => heartbeat.healthOf(node) === 'dead');
  if (isOver(draft) || (dead.length === 0 && lostSince === null)) return [];
  const departures = SIDES.flatMap((side) =>
    draft.seats[side].nodes
      .filter((node) => dead.includes(node))
      .map((node): Entry => ({ type: 'left', at: now, side, node })),
  );
  if (!draft.clock.running || draft.clock.deadline === null) return departures;

  const failedAt = Math.min(lostSince ?? now, ...dead.map((node) => heartbeat.lastBeatOf(node)));
  const madeUpAt = draft.notes.findLast(({ type }) => type === 'outage')?.at ?? 0;
  const lostMs = now - Math.max(failedAt, madeUpAt, heartbeat.isAlone ? draft.lastEntryAt : (draft.turnBeganAt ?? 0));
  // Another node has just made up for the same failure.
  if (now - madeUpAt < RECOVERY_MS / 2 && lostMs < RECOVERY_MS / 2) return departures;
  const ms = lostMs + (departures.reduce(apply, draft).clock.running ? RECOVERY_MS : 0);
  return [{ type: 'outage', at: now, ms }, ...departures];
}

/** For a draft just read from the database: since when nobody has been keeping its clock, if nobody has. */
export function untendedSince(draft: Draft, heartbeat: Heartbeat, now: number): number | null {
  if (!draft.clock.running || nodesIn(draft).length > 0) return null;
  const overdue = (nextDue(draft)?.at ?? now) < now - STANDBY_MS;
  return heartbeat.isAlone || overdue ? draft.lastEntryAt : null;
}

/**
 * When this node should take the draft's next server turn or time-out. The log's key lets only one node do it, so the
 * waiting here merely avoids races, and time-outs of captains whose node has died.
 */
export function actAt(draft: Draft, heartbeat: Heartbeat, now: number): number | null {
  const due = nextDue(draft);
  if (!due || heartbeat.isAlone) return due?.at ?? null;
  const nodes = nodesIn(draft);
  const { executor } = due.turn;
  const keeper = (executor === 'none' ? undefined : draft.seats[executor].nodes[0]) ?? nodes[0] ?? heartbeat.node;
  const at = keeper === heartbeat.node ? due.at : due.at + STANDBY_MS;
  const inDoubt = due.method === 'timeout' && nodes.some((node) => heartbeat.healthOf(node) !== 'alive');
  return inDoubt ? Math.max(at, now + RECHECK_MS) : at;
}
