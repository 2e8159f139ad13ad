import type { Namespace } from 'socket.io';
import type { Clock } from '@/lib/draft/draft';
import { roomsOf, viewersIn } from './rooms';

/** Turns stored deadlines into Captains Mode's once-a-second `countdown`, for the drafts that have such clients. */
export class Countdowns {
  private readonly timers = new Map<string, NodeJS.Timeout>();

  constructor(private readonly namespace: Namespace) {}

  /** Counts towards this clock's deadline from now on, or stops if it is not running. */
  follow(draftId: string, clock: Clock): void {
    this.stop(draftId);
    if (clock.running) this.tickAt(draftId, clock.deadline, Math.ceil((clock.deadline - Date.now()) / 1000) - 1);
  }

  /** For a newcomer, who must not disturb a count that is under way. */
  ensure(draftId: string, clock: Clock): void {
    if (!this.timers.has(draftId)) this.follow(draftId, clock);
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
      this.namespace.to(roomsOf(draftId)).emit('countdown', { value: secondsLeft - 1, display: true });
      this.tickAt(draftId, deadline, secondsLeft - 1);
    };
    this.timers.set(draftId, setTimeout(tick, deadline - secondsLeft * 1000 - Date.now()).unref());
  }
}
