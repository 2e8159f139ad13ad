import type { Side } from '@/lib/preset/preset';
import { hasEnded, type Phase } from './phase';
import type { DraftView } from './view';

export const RECENT_DRAFTS = 30;

/** How many drafts a browser may ask about at once. */
export const MAX_SUMMARIES = 60;

/** A draft as a list shows it. */
export interface DraftSummary {
  id: string;
  title: string;
  presetId: string | null;
  names: Record<Side, string | null>;
  /** What it is part of, such as a match. */
  occasion: string | null;
  phase: Phase;
  turnsTaken: number;
  turns: number;
  createdAt: number;
  startedAt: number | null;
  endedAt: number | null;
}

export function summarise(view: DraftView): DraftSummary {
  const { id, preset, presetId, seats, phase, createdAt, startedAt, endedAt } = view;
  return {
    id,
    title: preset.name,
    presetId,
    names: { host: seats.host.name, guest: seats.guest.name },
    occasion: view.occasion?.label ?? null,
    phase,
    turnsTaken: view.events.length,
    turns: preset.turns.length,
    createdAt,
    startedAt,
    endedAt,
  };
}

/** Whether the lobby shows it as live: public, and either running or with both captains in it. */
export function isLive(view: DraftView): boolean {
  const { seats, phase } = view;
  return !view.private && !hasEnded(view) && (phase === 'running' || (seats.host.present && seats.guest.present));
}

/** Each list has its newest first. */
export type LobbyLists = Record<'live' | 'recent', DraftSummary[]>;

/** A draft that is already listed as live keeps its place. */
export function withDraft(lists: LobbyLists, draft: DraftSummary): LobbyLists {
  const { live, recent } = withoutDraft(lists, draft.id);
  if (draft.phase === 'finished') return { live, recent: [draft, ...recent].slice(0, RECENT_DRAFTS) };
  const place = lists.live.findIndex(({ id }) => id === draft.id);
  return { live: live.toSpliced(Math.max(0, place), 0, draft), recent };
}

export function withoutDraft({ live, recent }: LobbyLists, draftId: string): LobbyLists {
  return { live: live.filter(({ id }) => id !== draftId), recent: recent.filter(({ id }) => id !== draftId) };
}
