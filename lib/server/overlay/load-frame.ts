import { z } from 'zod';
import { BLANK_FRAME, SUBJECT_KINDS, type Frame, type Subject } from '@/lib/overlay/frame';
import type { Database } from '../db/open-database';
import { Cutoff } from './cutoff';
import { draftAt, marksAt } from './draft-at';
import { matchAt } from './match-at';
import { tournamentAt } from './tournament-at';

export const subjectSchema = z.object({ kind: z.enum(SUBJECT_KINDS), id: z.string().regex(/^\w{1,100}$/) });

interface Reading {
  frame: Frame;
  tournamentId?: string;
}

export interface LoadedFrame extends Reading {
  /** The time of the first thing that was too new to show, or infinity. */
  next: number;
}

/** The subject as it stood at `at`, from the stored logs alone. Null if there is no such subject. */
export async function loadFrame(db: Database, { kind, id }: Subject, at: number): Promise<LoadedFrame | null> {
  const cutoff = new Cutoff(at);
  const reading = await { draft: readDraft, match: matchAt, tournament: readTournament }[kind](db, id, cutoff);
  return reading && { ...reading, next: cutoff.next };
}

async function readTournament(db: Database, id: string, cutoff: Cutoff): Promise<Reading | null> {
  const frame = await tournamentAt(db, id, cutoff);
  return frame && { frame, tournamentId: id };
}

async function readDraft(db: Database, id: string, cutoff: Cutoff): Promise<Reading | null> {
  const view = await draftAt(db, id, cutoff);
  if (!view || view === 'unborn') return view && { frame: BLANK_FRAME };

  // A match's draft takes its score and marks from the match, for as long as it has not been replaced.
  const matchId = view.seating === 'managed' && /^\/match\/(\w+)$/.exec(view.occasion?.href ?? '')?.[1];
  const match = matchId ? await matchAt(db, matchId, cutoff) : null;
  const own = match?.frame.boards.find((board) => board.view?.id === id);
  if (match && own) return { ...match, frame: { ...match.frame, boards: [own] } };

  const title = view.occasion?.label ?? view.preset.name;
  const marks = await marksAt(db, id, cutoff);
  const frame: Frame = { ...BLANK_FRAME, title, marks, boards: [{ kind: null, view, host: 'a' }] };
  return { frame, tournamentId: match?.tournamentId };
}
