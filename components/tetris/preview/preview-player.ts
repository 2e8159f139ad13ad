import type { Action } from '@/lib/tetris/layout';
import type { Reply, Request } from '@/lib/tetris/preview/protocol';
import type { Frame, Scene } from '@/lib/tetris/preview/scene';
import type { TetrisSettings } from '@/lib/tetris/settings';

export interface PreviewState {
  phase: 'loading' | 'ready' | 'playing' | 'paused' | 'failed';
  /** The last scenario's stay on show while the next one loads. */
  shown?: { bytes: Uint8Array; scene: Scene; frame: Frame };
  fault?: string;
}

export const LOADING: PreviewState = { phase: 'loading' };

/** The page's end of the preview: it owns the worker and the clock, and is a store for `useSyncExternalStore`. */
export class PreviewPlayer {
  private state = LOADING;
  private readonly listeners = new Set<() => void>();
  private worker?: Worker;
  private settings?: TetrisSettings;
  private loading?: TetrisSettings;
  private clock?: ReturnType<typeof setInterval>;
  private ticking = false;

  readonly read = (): PreviewState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** However fast the form changes, one build runs and only the newest settings wait. */
  load(settings: TetrisSettings): void {
    this.settings = settings;
    this.update({ phase: 'loading' });
    if (this.loading) return;
    this.loading = settings;
    this.worker ??= this.startWorker();
    this.send({ kind: 'load', settings });
  }

  play(ticksPerSecond: number): void {
    const { phase } = this.state;
    if (phase !== 'ready' && phase !== 'paused') return;
    if (phase === 'ready') this.send({ kind: 'start', seed: Math.floor(Math.random() * 2 ** 31) });
    this.update({ phase: 'playing' });
    this.clock = setInterval(() => this.tick(), 1000 / ticksPerSecond);
  }

  pause(): void {
    if (this.state.phase === 'playing') this.update({ phase: 'paused' });
  }

  press(action: Action): void {
    if (this.state.phase === 'playing') this.send({ kind: 'press', action });
  }

  close(): void {
    clearInterval(this.clock);
    this.worker?.terminate();
    this.worker = this.loading = undefined;
    this.ticking = false;
  }

  /** A slow device gets a slower game, never a backlog of ticks. */
  private tick(): void {
    if (!this.ticking) this.send({ kind: 'tick' });
    this.ticking = true;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL('./preview-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = () => this.fail();
    return worker;
  }

  private receive(reply: Reply): void {
    const { shown } = this.state;
    if (reply.kind === 'failed') return this.fail(reply.message);
    if (reply.kind === 'frame') {
      this.ticking = false;
      return this.update({ shown: shown && { ...shown, frame: reply.frame } });
    }
    const outdated = this.loading !== this.settings;
    this.loading = undefined;
    if (outdated && this.settings) this.load(this.settings);
    else this.update({ phase: 'ready', shown: reply });
  }

  private fail(fault?: string): void {
    this.close();
    this.update({ phase: 'failed', fault });
  }

  private send(request: Request): void {
    this.worker?.postMessage(request);
  }

  private update(change: Partial<PreviewState>): void {
    if (change.phase) clearInterval(this.clock);
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
