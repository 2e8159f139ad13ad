import { errorAt, refuse } from '../refusal';
import { noWork, type Work } from '../work';

const STEPS_PER_TICK = 5_000_000;
const CHAT_PER_TICK = 1_000_000;

/** What all the scripts of one scenario share while they compile and run. */
export class Machine {
  /** Of the current tick. */
  readonly work = noWork();
  private steps = 0;
  private chatted = 0;

  constructor(readonly lenient: boolean) {}

  /** Something the game gets wrong or leaves undocumented: an error unless lenient. */
  trap(cause: string, place?: string): void {
    if (this.lenient) return;
    if (place === undefined) refuse(cause);
    throw errorAt(place, cause);
  }

  /** Counts a pass of a loop or a call, the two ways in which a script can hang. */
  step(place: string): void {
    if (++this.steps > STEPS_PER_TICK)
      throw errorAt(place, `endless loop: over ${STEPS_PER_TICK} passes and calls in one tick`);
  }

  /** Chat is kept until the tick ends, so a loop could fill the memory long before it counts as endless. */
  countChat(line: string): void {
    this.chatted += line.length + 1;
    if (this.chatted > CHAT_PER_TICK) refuse(`over ${CHAT_PER_TICK} characters of chat in one tick`);
  }

  endTick(): Work {
    const done = { ...this.work };
    Object.assign(this.work, noWork());
    this.steps = 0;
    this.chatted = 0;
    return done;
  }
}
