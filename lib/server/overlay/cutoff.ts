/** The moment that an overlay shows. It cuts logs off there, and remembers when the first line left out is due. */
export class Cutoff {
  next = Infinity;

  constructor(readonly at: number) {}

  /** The start of a log, up to its first line that is too new. Whatever follows that line waits for it. */
  take<Line extends { at: number }>(log: Line[]): Line[] {
    const end = log.findIndex((line) => !this.admits(line.at));
    return end === -1 ? log : log.slice(0, end);
  }

  admits(time: number): boolean {
    if (time > this.at) this.next = Math.min(this.next, time);
    return time <= this.at;
  }
}
