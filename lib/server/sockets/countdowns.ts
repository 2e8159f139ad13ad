import type { Namespace } from 'socket.io';
import { timeoutAt } from '@/lib/draft/clock';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { roomsOf, viewersIn } from './rooms';

/** Turns stored deadlines into Captains Mode's once-a-second `countdown`, for the drafts that have such clients. */
export class Countdowns {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(private readonly namespace: Namespace) {}

  /** Counts towards this draft's next time-out from now on, or stops if there is none. */
  follow(view: DraftView): void {
    this.stop(view.id);
    const deadline = nextTimeout(view);
    if (deadline !== null) this.tickAt(view.id, deadline, Math.ceil((deadline - Date.now()) / 1000) - 1);
  }

  /** For a newcomer, who must not disturb a count that is under way. */
  ensure(view: DraftView): void {
    if (!this.timers.has(view.id)) this.follow(view);
  }

  stop(draftId: string): void {
    clearTimeout(this.timers.get(draftId));
    this.timers.delete(draftId);
  }

  /** The count shows 0 for a whole second before the deadline. */
  private tickAt(draftId: string, deadline: number, secondsLeft: number): void {
    if (secondsLeft < 1) return;
    const tick = (): void => {
      this.timers.delete(draftId);
      if (viewersIn(this.namespace, draftId).length === 0) return;
      this.namespace.local.to(roomsOf(draftId)).emit('countdown', { value: secondsLeft - 1, display: true });
      this.tickAt(draftId, deadline, secondsLeft - 1);
    };
    this.timers.set(draftId, setTimeout(tick, deadline - secondsLeft * 1000 - Date.now()).unref());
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
