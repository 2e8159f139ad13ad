import { z } from 'zod';
import { AppError } from '@/lib/app-error';
import type { Fault } from '@/lib/fault';
import { COLOURS } from '@/lib/scenario/scenario';
import { installFields } from './install/install-settings';
import { type Piece, PIECES } from './layout';
import { ORIGINAL_LOOKS, type PieceLooks, SOLDIER_KINDS, SOLDIER_NAMES, type Terrain, TERRAINS } from './looks';
import { line, oneOf, onOrOff, wholeNumber, wholeNumberOrNull } from './setting-fields';

/** Each limit is inclusive. The seed's is the largest number that XS can spell. */
export const SETTING_RANGES = {
  sprintLines: { min: 1, max: 999 },
  /** In real seconds. */
  timeLimit: { min: 10, max: 3600 },
  garbageRows: { min: 1, max: 20 },
  startLevel: { min: 1, max: 15 },
  linesPerLevel: { min: 1, max: 100 },
  /** In real milliseconds. */
  lockDelay: { min: 0, max: 5000 },
  moveLimit: { min: 0, max: 30 },
  boardWidth: { min: 4, max: 16 },
  boardHeight: { min: 8, max: 24 },
  previews: { min: 0, max: 5 },
  seed: { min: 0, max: 999_999_999 },
} as const;

export const SETTING_CHOICES = {
  mode: ['marathon', 'sprint', 'timed', 'dig'],
  gravity: ['standard', 'original'],
  scoring: ['guideline', 'original'],
  terrain: Object.keys(TERRAINS) as Terrain[],
  rowClear: ['explode', 'fall', 'burn', 'vanish'],
  display: ['standard', 'classic'],
  gameSpeed: ['x8', 'fast', 'normal'],
  format: ['1.58', '1.57'],
} as const;

export const MAX_TITLE_LENGTH = 60;

/** The rows that garbage must leave free at the top of the board. */
export const GARBAGE_HEADROOM = 4;

const SOLDIER_ALIASES = Object.fromEntries(SOLDIER_NAMES.map((kind) => [SOLDIER_KINDS[kind].name, kind]));

function pieceLook(piece: Piece): z.ZodType<PieceLooks[Piece]> {
  const shape = {
    soldier: oneOf(SOLDIER_NAMES, SOLDIER_ALIASES).default(ORIGINAL_LOOKS[piece].soldier),
    colour: oneOf(COLOURS, { gray: 'grey', aqua: 'cyan', teal: 'cyan' }).default(ORIGINAL_LOOKS[piece].colour),
  };
  return z.strictObject(shape, { error: 'must be an object with a soldier and a colour' }).prefault({});
}

const pieceLooks = Object.fromEntries(PIECES.map((piece) => [piece, pieceLook(piece)])) as Record<
  Piece,
  ReturnType<typeof pieceLook>
>;

const settingsSchema = z.strictObject({
  mode: oneOf(SETTING_CHOICES.mode).default('marathon'),
  sprintLines: wholeNumber(SETTING_RANGES.sprintLines).default(40),
  timeLimit: wholeNumber(SETTING_RANGES.timeLimit).default(120),
  garbageRows: wholeNumber(SETTING_RANGES.garbageRows).default(10),

  startLevel: wholeNumber(SETTING_RANGES.startLevel).default(1),
  linesPerLevel: wholeNumber(SETTING_RANGES.linesPerLevel).default(10),
  gravity: oneOf(SETTING_CHOICES.gravity).default('standard'),
  scoring: oneOf(SETTING_CHOICES.scoring).default('guideline'),
  /** With null, a piece rests for as long as it takes to fall a row. */
  lockDelay: wholeNumberOrNull(SETTING_RANGES.lockDelay, 'gravity', 'to follow gravity').default(500),
  moveLimit: wholeNumber(SETTING_RANGES.moveLimit).default(15),
  boardWidth: wholeNumber(SETTING_RANGES.boardWidth).default(10),
  boardHeight: wholeNumber(SETTING_RANGES.boardHeight).default(20),
  previews: wholeNumber(SETTING_RANGES.previews).default(3),
  hold: onOrOff().default(true),
  ghost: onOrOff().default(true),
  /** With null, every game is dealt different pieces. */
  seed: wholeNumberOrNull(SETTING_RANGES.seed, 'random', 'for a random game').default(null),

  pieces: z
    .strictObject(pieceLooks, { error: 'must be an object with a look for each piece' })
    .prefault(ORIGINAL_LOOKS),
  terrain: oneOf(SETTING_CHOICES.terrain).default('grass'),
  sounds: onOrOff().default(true),
  rowClear: oneOf(SETTING_CHOICES.rowClear).default('explode'),
  title: line(MAX_TITLE_LENGTH, 'Tetris').default('Tetris'),

  display: oneOf(SETTING_CHOICES.display, { default: 'standard' }).default('standard'),
  gameSpeed: oneOf(SETTING_CHOICES.gameSpeed, { 8: 'x8', '8x': 'x8', 2: 'fast', 1.7: 'normal' }).default('x8'),
  format: oneOf(SETTING_CHOICES.format).default('1.58'),

  ...installFields,
});

export type TetrisSettings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: TetrisSettings = settingsSchema.parse({});

/** `field` is a path, such as `pieces.T.colour`. A problem with a player's own file has a `fault`. */
export type SettingsProblem = { field: string; message: string; fault?: Fault };
export type SettingsCheck = { ok: true; settings: TetrisSettings } | { ok: false; problems: SettingsProblem[] };

/** Fills in the defaults, or lists what is wrong, once for each field. */
export function checkSettings(input: unknown): SettingsCheck {
  const result = settingsSchema.safeParse(input);
  const found = result.success ? findConflicts(result.data) : result.error.issues.flatMap(describeIssue);
  if (result.success && found.length === 0) return { ok: true, settings: result.data };
  return { ok: false, problems: [...new Map(found.map((problem) => [problem.field, problem])).values()] };
}

export function parseSettings(input: unknown): TetrisSettings {
  const check = checkSettings(input);
  if (check.ok) return check.settings;
  throw new AppError('bad-input', check.problems.map(({ message }) => message).join(' '));
}

function problem(field: string, fault: string): SettingsProblem {
  return { field, message: `${field} ${fault}.` };
}

function findConflicts({ mode, garbageRows, boardHeight, pieces }: TetrisSettings): SettingsProblem[] {
  const problems: SettingsProblem[] = [];
  const room = boardHeight - GARBAGE_HEADROOM;
  if (mode === 'dig' && garbageRows > room) {
    problems.push(problem('garbageRows', `must be at most ${room} when boardHeight is ${boardHeight}`));
  }
  for (const piece of PIECES) {
    const { colour } = pieces[piece];
    // A piece that still has its default colour is not the mistake.
    if (colour === ORIGINAL_LOOKS[piece].colour) continue;
    const rival = PIECES.find((other) => other !== piece && pieces[other].colour === colour);
    if (rival) problems.push(problem(`pieces.${piece}.colour`, `must not be ${colour}, which ${rival} has`));
  }
  return problems;
}

function describeIssue(issue: z.core.$ZodIssue): SettingsProblem[] {
  if (issue.code === 'unrecognized_keys') {
    const known = namesAt(issue.path).join(', ');
    return issue.keys.map((key) => {
      const field = [...issue.path, key].join('.');
      return { field, message: `${JSON.stringify(field)} is not a setting (${known}).` };
    });
  }
  const field = issue.path.join('.');
  return [field ? problem(field, issue.message) : { field, message: 'The settings must be a JSON object.' }];
}

function namesAt(path: PropertyKey[]): string[] {
  return Object.keys(path.reduce<object>((group, key) => Reflect.get(group, key) ?? {}, DEFAULT_SETTINGS));
}
