import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { JobThread } from './job-thread';

const DOUBLER = `
  const { parentPort } = require('node:worker_threads');
  parentPort.on('message', (job) => {
    if (job === 'throw') throw new Error('Out of stone');
    if (job === 'exit') process.exit(3);
    while (job === 'hang');
    parentPort.postMessage(job * 2);
  });`;

function doubler(limits = {}) {
  const thread = new JobThread(() => new Worker(DOUBLER, { eval: true }), { jobs: 3, runMs: 60_000, ...limits });
  onTestFinished(() => thread.close());
  return thread;
}

test('each job gets its own answer, and one too many is turned away until there is room', async () => {
  const thread = doubler();
  expect(await Promise.all([1, 2, 3, 4].map((job) => thread.run(job)))).toEqual([2, 4, 6, 'busy']);
  expect(await thread.run(5)).toBe(10);
});

test.each([
  ['throw', 'Out of stone'],
  ['exit', 'exited with code 3'],
  [() => 'not a message', 'could not be started'],
])('the job %s fails alone', async (job, cause) => {
  const thread = doubler();
  const [before, fatal, after] = [thread.run(1), thread.run(job), thread.run(2)];
  await expect(fatal).rejects.toThrow(cause);
  expect([await before, await after]).toEqual([2, 4]);
});

test('a job that hangs is ended', async () => {
  await expect(doubler({ runMs: 50 }).run('hang')).rejects.toThrow('ran for over 50 ms');
});

test('closing fails the jobs in hand', async () => {
  const thread = doubler();
  const jobs = Promise.allSettled([thread.run('hang'), thread.run(1)]);
  thread.close();
  expect((await jobs).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
});
