import { RECENT_DRAFTS, type DraftSummary, type LobbyLists } from '@/lib/draft/summary';
import { EMPTY_SEAT } from './write-draft';

export interface LobbyEntry {
  draftId: string;
  title: string;
  presetId?: string;
  ongoing: boolean;
  nameHost: string;
  nameGuest: string;
}

export function writeLobbyEntry({ id, title, presetId, phase, names }: DraftSummary): LobbyEntry {
  return {
    draftId: id,
    title,
    ...(presetId !== null && { presetId }),
    ongoing: phase !== 'finished',
    nameHost: names.host ?? EMPTY_SEAT,
    nameGuest: names.guest ?? EMPTY_SEAT,
  };
}

/** Every live draft, and then finished ones until there are thirty. */
export function writeLobby({ live, recent }: LobbyLists): LobbyEntry[] {
  return [...live, ...recent.slice(0, Math.max(0, RECENT_DRAFTS - live.length))].map(writeLobbyEntry);
}
