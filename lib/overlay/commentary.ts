import { type LabelOption, optionLabel } from '@/lib/catalog/option-label';
import { chosenOption } from '@/lib/draft/legality';
import { hasEnded } from '@/lib/draft/phase';
import { openTurns, turnAt } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { otherSlot, type Pair, type Slot } from '@/lib/tournament/slot';
import type overlay from '@/messages/en/overlay.json';
import type { Frame, FrameBoard, FrameMatch } from './frame';

/** One of the messages in `overlay.line`, with what it needs. */
export interface Line {
  key: keyof typeof overlay.line;
  values?: Record<string, string | number>;
}

export interface Commentary {
  now: Line;
  /** The latest thing to have happened. */
  last: Line | null;
  /** The sides that are on the clock. */
  onTurn: Slot[];
  /** The draft that is under way. */
  live: DraftView | null;
}

type DraftBoard = FrameBoard & { view: DraftView };

export function commentaryOf(
  { match, boards, champion }: Frame,
  names: Pair<string>,
  label: LabelOption = optionLabel,
): Commentary {
  const drafts = boards.filter((board): board is DraftBoard => board.view !== null);
  const live = drafts.find(({ view }) => !hasEnded(view));
  const latest = drafts.findLast(({ view }) => view.phase !== 'waiting');
  const ofDraft = latest ? lastInDraft(latest, names, label) : null;
  if (live) return { ...nowInDraft(live, names), last: ofDraft, live: live.view };

  const quiet = { onTurn: [], live: null };
  if (!match)
    return { ...quiet, now: { key: latest?.view.phase === 'aborted' ? 'aborted' : 'drafted' }, last: ofDraft };
  const now = nowInMatch(match, names);
  if (champion) return { ...quiet, now: { key: 'champion', values: { name: champion } }, last: now };
  return { ...quiet, now, last: lastGame(match, names, label) ?? (match.outcome ? null : ofDraft) };
}

function slotOf(side: Side, host: Slot): Slot {
  return side === 'host' ? host : otherSlot(host);
}

function nowInDraft({ view, host, kind }: DraftBoard, names: Pair<string>): Pick<Commentary, 'now' | 'onTurn'> {
  if (view.phase === 'waiting') return { now: { key: 'waiting', values: { kind: kind ?? 'other' } }, onTurn: [] };
  const open = openTurns(view);
  const onTurn = open.flatMap(({ executor }) => (executor === 'none' ? [] : slotOf(executor, host)));
  // The server's turns go on while the clock is stopped, unless a referee stopped it.
  if (view.held || (view.phase === 'paused' && onTurn.length > 0))
    return { now: { key: view.held ? 'held' : 'paused' }, onTurn: [] };
  const [first, second] = onTurn;
  const { action } = open.find(({ executor }) => !first || executor !== 'none') ?? {};
  if (!first) return { now: { key: 'serverTurn', values: { action: action?.split('-')[0] ?? '' } }, onTurn };
  return {
    now: second ? { key: 'bothTurn' } : { key: 'turn', values: { name: names[first], action: action ?? '' } },
    onTurn,
  };
}

function lastInDraft({ view, host }: DraftBoard, names: Pair<string>, label: LabelOption): Line | null {
  const event = view.events.at(-1);
  const note = view.notes.findLast(({ type }) => type === 'undone' || type === 'time-added');
  if (note && (!event || note.at >= (view.startedAt ?? 0) + event.offset)) {
    if (note.type === 'undone') return { key: 'undone', values: { count: note.turns.length } };
    if (note.type === 'time-added') return { key: 'timeAdded', values: { seconds: note.seconds } };
  }
  if (!event) return null;
  const { action, owner } = turnAt(view.preset, event.turn);
  if (event.type === 'control') return { key: 'control', values: { action: action.split('-')[0] ?? '' } };
  const name = owner === 'none' ? '' : names[slotOf(owner, host)];
  if (event.type === 'masked') return { key: 'hidden', values: { name, action } };
  const option = chosenOption(view.preset, event.option);
  if (!option) return { key: 'skipped' };
  const values = { name, action, option: label(option), method: event.method };
  return { key: owner === 'none' ? 'forNobody' : 'chose', values };
}

function nowInMatch({ status, outcome, games }: FrameMatch, names: Pair<string>): Line {
  if (outcome?.winner)
    return { key: outcome.forfeit ? 'wonByForfeit' : 'won', values: { name: names[outcome.winner] } };
  if (outcome) return { key: 'bothForfeit' };
  if (status === 'pending' || status === 'ready' || status === 'drafting') return { key: 'soon' };
  return { key: status === 'disputed' ? 'review' : 'game', values: { number: games.length + 1 } };
}

function lastGame({ games }: FrameMatch, names: Pair<string>, label: LabelOption): Line | null {
  const game = games.at(-1);
  if (!game) return null;
  const values = { name: names[game.winner], number: games.length };
  return game.map ? { key: 'gameWonOn', values: { ...values, map: label(game.map) } } : { key: 'gameWon', values };
}
