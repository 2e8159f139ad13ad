import { readdirSync, readFileSync } from 'node:fs';

export interface Usage {
  cpuMs: number;
  memoryMb: number;
  peakMb: number;
  openFiles: number;
}

/** Of a process and all its threads, as Linux reports it. Elsewhere, or without an id, every figure is NaN. */
export function usageOf(pid: number | undefined): Usage {
  if (!pid || process.platform !== 'linux') return { cpuMs: NaN, memoryMb: NaN, peakMb: NaN, openFiles: NaN };
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ') ?? [];
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const megabytes = (key: string): number => Number(new RegExp(`${key}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  return {
    cpuMs: (Number(fields[11]) + Number(fields[12])) * 10,
    memoryMb: megabytes('VmRSS'),
    peakMb: megabytes('VmHWM'),
    openFiles: readdirSync(`/proc/${pid}/fd`).length,
  };
}
