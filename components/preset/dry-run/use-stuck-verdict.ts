import { useEffect, useRef, useState } from 'react';
import type { Preset } from '@/lib/preset/preset';
import type { Verdict } from '@/lib/preset/stuck/check-stuck';

export interface StuckAnswer {
  /** The preset that was checked. */
  preset: Preset;
  verdict: Verdict | { stuck: 'failed' };
}

/** Lets a burst of edits pass before a check begins. */
const SETTLE_MS = 150;

/** Checks in a worker whenever the rules change. Until that is done, `answer` is the one before and not `current`. */
export function useStuckVerdict({ pools, turns, limits }: Preset): {
  answer?: StuckAnswer;
  current: boolean;
  retry: () => void;
} {
  // As text, so that neither a new name nor a new object with the same rules starts a check.
  const rules = JSON.stringify({ name: '', pools, turns, limits } satisfies Preset);
  const [last, setLast] = useState<{ rules: string; answer: StuckAnswer }>();
  const idle = useRef<Worker>(undefined);
  const current = last?.rules === rules;

  useEffect(() => {
    if (current) return;
    const preset: Preset = JSON.parse(rules);
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = idle.current ?? new Worker(new URL('./stuck-worker.ts', import.meta.url), { type: 'module' });
      idle.current = undefined;
      busy.onerror = () => setLast({ rules, answer: { preset, verdict: { stuck: 'failed' } } });
      busy.onmessage = ({ data }: MessageEvent<Verdict>) => {
        [idle.current, busy] = [busy, undefined];
        setLast({ rules, answer: { preset, verdict: data } });
      };
      busy.postMessage(preset);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      // A worker reads no message while it searches, so this is the only way to stop it.
      busy?.terminate();
    };
  }, [rules, current]);

  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = undefined;
    },
    [],
  );

  return { answer: last?.answer, current, retry: () => setLast(undefined) };
}
