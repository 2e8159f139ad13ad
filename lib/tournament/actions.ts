import type { Side } from '@/lib/preset/preset';
import type { MatchReply } from './consequences';
import type { MatchCommand } from './match-commands';
import type { PresetOption } from './preset-option';
import type { Reply } from './refusal';
import type { CaptainLink, MatchOrder, TournamentCommand, TournamentOrder } from './tournament-commands';

export type TournamentReply = Reply<{ links?: CaptainLink[] }>;
export type CreatedMatch = Reply<{ matchId: string; links: CaptainLink[] }>;
export type Admission = Reply<{ draftId: string; as: Side | 'referee'; token: string }>;

/** What the pages can ask of the server. */
export interface Actions {
  createTournament: (order: TournamentOrder) => Promise<Reply<{ tournamentId: string }>>;
  createMatch: (order: MatchOrder) => Promise<CreatedMatch>;
  inTournament: (tournamentId: string, command: TournamentCommand) => Promise<TournamentReply>;
  inMatch: (matchId: string, command: MatchCommand) => Promise<MatchReply>;
  enterDraft: (matchId: string, role: 'captain' | 'referee') => Promise<Admission>;
  /** Whose captain's link this is. Asking does not spend it. */
  readLink: (tournamentId: string, token: string) => Promise<Reply<{ name: string }>>;
  /** By words of the name, or by a link or a code. */
  findPresets: (text: string) => Promise<Reply<{ presets: PresetOption[] }>>;
}
