import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { TargetName } from './target';

const HEAP_MB = 512;
const RESIDENT_MB = 1024;
const CASE_CPU_MS = 10_000;
const SILENCE_MS = 300_000;
const MAX_FINDINGS = 5;

export interface Orders {
  target: TargetName;
  seed: string;
  seconds: number;
  /** The one case to try again. */
  only?: number;
}

/** What the child says after each case. */
export interface Progress {
  accepted?: boolean;
  fault?: string;
  ms: number;
  peakMb: number;
}

export interface Report {
  cases: number;
  accepted: number;
  slowestMs: number;
  peakMb: number;
  findings: string[];
}

/** Fuzzes one parser in a process of its own, so that a hang or a want of memory is a finding like any other. */
export async function supervise(orders: Orders): Promise<Report> {
  const child = spawn(
    process.execPath,
    [
      `--max-old-space-size=${HEAP_MB}`,
      '--experimental-websocket',
      '--import=tsx',
      join(import.meta.dirname, 'child.ts'),
      JSON.stringify(orders),
    ],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const closed = once(child, 'close');
  const report: Report = { cases: 0, accepted: 0, slowestMs: 0, peakMb: 0, findings: [] };

  function find(what: string, fatal = false): void {
    const { target, seed, only = report.cases } = orders;
    report.findings.push(`npm run fuzz -- ${target} --seed ${seed} --case ${only}\n${what}`);
    if (fatal || report.findings.length >= MAX_FINDINGS) child.kill('SIGKILL');
  }

  const watchdog = setTimeout(() => find(`It did not end within ${SILENCE_MS / 1000} s.`, true), SILENCE_MS);
  for await (const line of createInterface(child.stdout)) {
    if (child.killed) continue;
    watchdog.refresh();
    const { accepted, fault, ms, peakMb } = JSON.parse(line) as Progress;
    if (fault) find(fault);
    if (ms > CASE_CPU_MS) find(`It took ${Math.round(ms)} ms of CPU time.`);
    if (peakMb > RESIDENT_MB) find(`The process grew to ${Math.round(peakMb)} MB.`, true);
    report.cases++;
    if (accepted) report.accepted++;
    report.slowestMs = Math.max(report.slowestMs, Math.round(ms));
    report.peakMb = Math.round(peakMb);
  }
  await closed;
  clearTimeout(watchdog);
  if (child.exitCode !== 0 && !child.killed) find(`The process ended with ${child.signalCode ?? child.exitCode}.`);
  return report;
}
