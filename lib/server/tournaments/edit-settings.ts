import { refuse, type Reply } from '@/lib/tournament/refusal';
import type { RoundRules } from '@/lib/tournament/settings';
import type { CommandOf, RulesInput } from '@/lib/tournament/tournament-commands';
import type { Change } from './change';
import { pinRules } from './pin-rules';

export async function editDetails({ tournament }: Change, { details }: CommandOf<'edit'>): Promise<Reply> {
  const { name, description, listed, ...play } = details;
  const { format, teamSize } = tournament.settings;
  const reshapes = JSON.stringify(play.format) !== JSON.stringify(format) || play.teamSize !== teamSize;
  if (reshapes && tournament.status !== 'setup') return refuse('already-started');
  Object.assign(tournament, { name, description, listed, settings: { ...tournament.settings, ...play } });
  return { ok: true };
}

/** Matches that have begun keep the rules that they began with. */
export async function setRules(change: Change, command: CommandOf<'set-rules'>): Promise<Reply> {
  const pinned = await pin(change, command.rules);
  if (!pinned.ok) return pinned;
  change.tournament.settings = { ...change.tournament.settings, rules: pinned.rules };
  return { ok: true };
}

export async function setRound(change: Change, { round, rules, startsAt }: CommandOf<'set-round'>): Promise<Reply> {
  const pinned = rules && (await pin(change, rules));
  if (pinned && !pinned.ok) return pinned;
  const { settings } = change.tournament;
  const rounds = { ...settings.rounds, [round]: { rules: pinned?.rules ?? null, startsAt } };
  change.tournament.settings = { ...settings, rounds };
  return { ok: true };
}

async function pin(change: Change, input: RulesInput): Promise<Reply<{ rules: RoundRules }>> {
  const pinned = await pinRules(change.db, input, change.visitor.userId, change.tournament.settings);
  for (const contentHash of pinned.ok ? pinned.hashes : []) {
    const row = { tournamentId: change.tournament.id, contentHash };
    change.write((tx) => tx.pinnedPreset.upsert({ where: { tournamentId_contentHash: row }, create: row, update: {} }));
  }
  return pinned;
}
