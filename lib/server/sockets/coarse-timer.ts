/**
 * Waking the process costs more than most of what it wakes for. This hands over, in one call, all that is due at about
 * the same time: each item up to half a grain early or late.
 */
export class CoarseTimer<Item> {
  private readonly slots = new Map<number, Item[]>();

  constructor(
    private readonly grainMs: number,
    private readonly onDue: (items: Item[]) => void,
  ) {}

  /** `time` is in epoch milliseconds. An item cannot be taken back, so `onDue` must skip those that are out of date. */
  add(time: number, item: Item): void {
    const slot = Math.round(time / this.grainMs);
    const items = this.slots.get(slot);
    if (items) return void items.push(item);
    this.slots.set(slot, [item]);
    setTimeout(() => this.fire(slot), slot * this.grainMs - Date.now()).unref();
  }

  private fire(slot: number): void {
    const items = this.slots.get(slot) ?? [];
    this.slots.delete(slot);
    this.onDue(items);
  }
}
