import type { Piece } from '../layout';
import type { Model } from './model';
import { HIDDEN_ROWS, isFull, type Row } from './model-board';
import { BOXES } from './model-pieces';
import { CLEAR_TEXTS } from './model-scoring';
import { EMPTY, GHOST_MARK, type Screen } from './screen';

function drawBox(piece: Piece | undefined): string[] {
  return [0, 1].map((row) => (piece ? BOXES[piece][row].replaceAll('X', piece) : '').padEnd(4, EMPTY));
}

function spell(row: Row, part: 'mark' | 'turns') {
  let text = '';
  for (const block of row) text += block ? block[part] : EMPTY;
  return text;
}

/** What the rules say that the soldiers show. */
export function screenOf({ settings, board, phase, falling, emptying, held, previews }: Model): Screen {
  let { rows } = board;
  if (phase === 'playing') {
    if (settings.ghost) rows = board.with(board.landing(falling), { mark: GHOST_MARK, turns: 0 });
    rows = board.with(falling, undefined, rows);
  }
  rows = rows.slice(HIDDEN_ROWS);
  const burning = emptying && settings.rowClear === 'burn' && rows.some(isFull);
  if (emptying) rows = rows.map((row) => (isFull(row) ? board.emptyRows(1)[0] : row));
  return {
    board: rows.map((row) => spell(row, 'mark')),
    facings: settings.display === 'classic' ? rows.map((row) => spell(row, 'turns')) : [],
    hold: settings.hold ? drawBox(held) : [],
    previews: Array.from({ length: settings.previews }, (_, place) => drawBox(previews[place])),
    burning,
  };
}

/** What the rules say that the trigger variables hold. */
export function figuresOf({ settings, scoring, announcement, seed, best, bestTime, seconds, garbage }: Model) {
  return {
    Score: scoring.score,
    Lines: scoring.lines,
    Level: scoring.level,
    Seed: seed,
    Best: best,
    Time: settings.mode === 'timed' ? Math.max(0, settings.timeLimit - seconds) : seconds,
    BestTime: bestTime,
    Garbage: garbage,
    Clear: announcement?.clear ?? 0,
    Combo: announcement?.combo ?? 0,
    BackToBack: Number(announcement?.backToBack ?? false),
    Perfect: Number(announcement?.perfect ?? false),
  };
}

/** The objectives whose whole text the rules give, and the phrases of the one that may follow them. */
export function panelOf({ settings, phase, announcement }: Model, figures: ReturnType<typeof figuresOf>) {
  const { mode, title, sprintLines } = settings;
  const { Score, Best, Level, Lines, Time, BestTime, Garbage, Seed } = figures;
  const lines = [`Score: ${Score}`, `Best: ${Best}`, `Level: ${Level}`];
  lines.push(mode === 'sprint' ? `Lines: ${Lines} of ${sprintLines}` : `Lines: ${Lines}`);
  if (mode === 'timed') lines.push(`Time left: ${Time} s`);
  if (mode === 'dig') lines.push(`Garbage: ${Garbage}`);
  if (mode === 'sprint' || mode === 'dig') lines.push(`Time: ${Time} s`, `Best time: ${BestTime} s`);

  const objectives = [title.replaceAll('<', '‹').replaceAll('>', '›'), lines.join('\n')];
  if (announcement?.backToBack) objectives.push('Back-to-back');
  if (announcement) objectives.push(CLEAR_TEXTS[announcement.clear]);
  if (announcement?.combo) objectives.push(`Combo ${announcement.combo}`);
  if (announcement?.perfect) objectives.push('Perfect clear');

  const last = {
    waiting: ['Select all'],
    playing: undefined,
    clearing: undefined,
    over: ['Game over!', `${Seed}`],
    finished: [mode === 'timed' ? 'Time is up!' : 'Finished!', `${Seed}`],
  }[phase];
  return { objectives, last };
}
