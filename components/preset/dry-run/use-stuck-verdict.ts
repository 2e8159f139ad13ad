import { useEffect, useMemo, useRef, useState } from 'react';
import type { Preset } from '@/lib/preset/preset';
import type { Verdict } from '@/lib/preset/stuck/check-stuck';

export interface StuckAnswer {
  /** The preset that was checked. */
  preset: Preset;
  verdict: Verdict | { stuck: 'failed' };
}

export interface StuckCheck {
  /** Until a check is done, this is the answer before and not `current`. */
  answer?: StuckAnswer;
  current: boolean;
  retry: () => void;
}

/** Lets a burst of edits pass before a check begins. */
const SETTLE_MS = 150;

/** Checks in a worker whenever the rules change. `checked` has passed `checkPreset`; without it the check waits. */
export function useStuckVerdict(checked: Preset | undefined): StuckCheck {
  // As text, so that neither a new name nor a new object with the same rules starts a check.
  const rules =
    checked &&
    JSON.stringify({ name: '', pools: checked.pools, turns: checked.turns, limits: checked.limits } satisfies Preset);
  const [last, setLast] = useState<{ rules: string; answer: StuckAnswer }>();
  const idle = useRef<Worker>(undefined);
  const current = rules !== undefined && last?.rules === rules;

  useEffect(() => {
    if (current || rules === undefined) return;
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

  return useMemo(() => ({ answer: last?.answer, current, retry: () => setLast(undefined) }), [last, current]);
}
