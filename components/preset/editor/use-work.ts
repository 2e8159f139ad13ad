import { useEffect, useRef, useState } from 'react';
import type { Visibility } from '@/lib/library/details';
import { type History, record, redo, startHistory, undo } from '@/lib/preset/edit-history';
import type { Preset } from '@/lib/preset/preset';
import { withKeys } from './keyed-turns';
import { forgetWork, keepWork, outlivesTab, recallWork, type Work } from './unsaved-work';

/** Changes in a row that name the same `field` are undone together. */
export type ChangePreset = (next: Preset | ((latest: Preset) => Preset), field?: string) => void;

interface WorkOptions {
  fresh: Work;
  /** Absent on the server, which cannot know of unsaved work. */
  workId?: string;
  /** Where work that was begun before signing in waits. */
  guestWorkId?: string;
}

export interface WorkControls extends Work {
  change: ChangePreset;
  setVisibility: (visibility: Visibility) => void;
  /** Absent when there is no step to take. */
  undo?: () => void;
  redo?: () => void;
  /** Set if the editor opened on unsaved work. With `both`, the account's own is one undo behind the guest's. */
  restored?: 'one' | 'both';
  discard: () => void;
  /** False if the browser cannot store the work. */
  kept: boolean;
  markSaved: () => void;
}

const keyed = (preset: Preset): Preset => ({ ...preset, turns: withKeys(preset.turns) });

/** The preset being edited, with its undo history and its copy in the browser's storage. */
export function useWork({ fresh, workId, guestWorkId }: WorkOptions): WorkControls {
  const [{ start, own, guest }] = useState(() => ({
    start: { ...fresh, preset: keyed(fresh.preset) },
    own: workId ? recallWork(workId) : undefined,
    guest: workId && guestWorkId ? recallWork(guestWorkId) : undefined,
  }));
  const [history, setHistory] = useState((): History<Work> => {
    const opened = startHistory(own ?? guest ?? start);
    return guest ? record(opened, guest) : opened;
  });
  const [restored, setRestored] = useState<WorkControls['restored']>(own && guest ? 'both' : (own ?? guest) && 'one');
  const [kept, setKept] = useState(true);
  const unsaved = useRef<Work>(undefined);
  const work = history.present;

  useEffect(() => {
    if (!workId) return;
    const changed = work.visibility !== undefined || JSON.stringify(work.preset) !== JSON.stringify(start.preset);
    if (!changed) forgetWork(workId, unsaved.current ?? work);
    unsaved.current = changed ? work : undefined;
    const stored = !changed || keepWork(workId, work);
    if (stored && guest && guestWorkId) forgetWork(guestWorkId, guest);
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only the write itself tells whether storage is full
    setKept(stored);
  }, [work, workId, start, guest, guestWorkId]);

  useEffect(() => {
    function askFirst(event: BeforeUnloadEvent): void {
      if (workId && unsaved.current && !outlivesTab(workId, unsaved.current)) event.preventDefault();
    }
    function takeShortcut(event: KeyboardEvent): void {
      // A text box has its own undo.
      const typing = event.target instanceof Element && event.target.matches('textarea, input.control');
      const key = event.key.toLowerCase();
      if (typing || event.altKey || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      setHistory(key === 'y' || event.shiftKey ? redo : undo);
    }
    const listening = new AbortController();
    addEventListener('beforeunload', askFirst, { signal: listening.signal });
    addEventListener('keydown', takeShortcut, { signal: listening.signal });
    return () => listening.abort();
  }, [workId]);

  return {
    ...work,
    restored,
    kept,
    change: (next, field) =>
      setHistory((latest) => {
        const preset = keyed(typeof next === 'function' ? next(latest.present.preset) : next);
        return record(latest, { ...latest.present, preset }, field);
      }),
    setVisibility: (visibility) =>
      setHistory((latest) => record(latest, { ...latest.present, visibility }, 'visibility')),
    undo: history.past.length > 0 ? () => setHistory(undo) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redo) : undefined,
    discard() {
      setHistory((latest) => record(latest, start));
      setRestored(undefined);
    },
    markSaved() {
      if (workId) forgetWork(workId, work);
      unsaved.current = undefined;
    },
  };
}
