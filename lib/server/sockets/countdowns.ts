import type { Socket } from 'socket.io';
import { timeoutAt } from '@/lib/draft/clock';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { CoarseTimer } from './coarse-timer';
import { emitTo } from './emit-to';
import type { Rooms } from './rooms';

const GRAIN_MS = 100;

interface Count {
  draftId: string;
  deadline: number;
  secondsLeft: number;
}

/** Turns stored deadlines into Captains Mode's once-a-second `countdown`, for the drafts that have such clients. */
export class Countdowns {
  private readonly counts = new Map<string, Count>();
  private readonly timer = new CoarseTimer<Count>(GRAIN_MS, (counts) => this.tick(counts));

  constructor(private readonly rooms: Rooms) {}

  /** Counts towards this draft's next time-out from now on, or stops if there is none. */
  follow(view: DraftView): void {
    const deadline = nextTimeout(view);
    if (deadline === null) return this.stop(view.id);
    const count = { draftId: view.id, deadline, secondsLeft: Math.ceil((deadline - Date.now()) / 1000) };
    this.counts.set(view.id, count);
    this.awaitNextSecond(count);
  }

  /** For a newcomer, who must not disturb a count that is under way. */
  ensure(view: DraftView): void {
    if (!this.counts.has(view.id)) this.follow(view);
  }

  stop(draftId: string): void {
    this.counts.delete(draftId);
  }

  /** The count shows 0 for a whole second before the deadline. */
  private awaitNextSecond(count: Count): void {
    if (--count.secondsLeft < 1) this.stop(count.draftId);
    else this.timer.add(count.deadline - count.secondsLeft * 1000, count);
  }

  private tick(counts: Count[]): void {
    const byValue = new Map<number, Socket[]>();
    for (const count of counts) {
      if (this.counts.get(count.draftId) !== count) continue;
      const everyone = this.rooms.everyoneIn(count.draftId);
      const sockets = byValue.get(count.secondsLeft - 1) ?? [];
      byValue.set(count.secondsLeft - 1, sockets);
      for (const socket of everyone) sockets.push(socket);
      if (everyone.length === 0) this.stop(count.draftId);
      else this.awaitNextSecond(count);
    }
    for (const [value, sockets] of byValue) emitTo(sockets, 'countdown', { value, display: true });
  }
}

/** The protocol has one number, so it includes the reserve. */
function nextTimeout(view: DraftView): number | null {
  if (!view.clock.running) return null;
  const times = openTurns(view).flatMap(
    ({ executor }) => (executor === 'none' ? null : timeoutAt(view, executor)) ?? [],
  );
  return times.length > 0 ? Math.min(...times) : view.clock.deadline;
}
