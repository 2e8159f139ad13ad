import type { Worker } from 'node:worker_threads';

interface Job<Request, Result> {
  request: Request;
  resolve: (result: Result) => void;
  reject: (error: Error) => void;
}

interface Limits {
  /** How many jobs may be in hand, the running one included. */
  jobs: number;
  /** How long one may run. */
  runMs: number;
}

/**
 * Runs jobs one at a time on a worker thread that answers each message with one message. The thread starts with the
 * first job. If it dies or hangs, only the running job fails, and the next gets a new thread.
 */
export class JobThread<Request, Result> {
  private readonly jobs: Job<Request, Result>[] = [];
  private worker?: Worker;
  private deadline?: NodeJS.Timeout;

  constructor(
    private readonly spawn: () => Worker,
    private readonly limits: Limits,
  ) {}

  run(request: Request): Promise<Result | 'busy'> {
    if (this.jobs.length >= this.limits.jobs) return Promise.resolve('busy');
    return new Promise((resolve, reject) => {
      if (this.jobs.push({ request, resolve, reject }) === 1) this.startFirst();
    });
  }

  close(): void {
    for (const job of this.jobs.splice(0)) job.reject(new Error('The server is stopping.'));
    this.fail(this.worker, new Error('The server is stopping.'));
  }

  private startFirst(): void {
    const [job] = this.jobs;
    if (!job) return;
    try {
      const worker = (this.worker ??= this.startWorker());
      worker.postMessage(job.request);
      const { runMs } = this.limits;
      this.deadline = setTimeout(() => this.fail(worker, new Error(`A job ran for over ${runMs} ms.`)), runMs);
    } catch (error) {
      this.settleFirst(({ reject }) => reject(new Error('A job could not be started.', { cause: error })));
    }
  }

  private startWorker(): Worker {
    const worker = this.spawn();
    worker.on('message', (result: Result) => {
      if (worker === this.worker) this.settleFirst(({ resolve }) => resolve(result));
    });
    worker.on('error', (error) => this.fail(worker, error));
    worker.on('exit', (code) => this.fail(worker, new Error(`The worker thread exited with code ${code}.`)));
    return worker;
  }

  private fail(worker: Worker | undefined, error: Error): void {
    if (!worker || worker !== this.worker) return;
    this.worker = undefined;
    void worker.terminate();
    this.settleFirst(({ reject }) => reject(error));
  }

  private settleFirst(settle: (job: Job<Request, Result>) => void): void {
    clearTimeout(this.deadline);
    const job = this.jobs.shift();
    if (job) settle(job);
    this.startFirst();
  }
}
