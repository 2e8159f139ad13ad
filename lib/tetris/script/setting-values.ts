import type { TetrisSettings } from '../settings';
import { CLASSIC_VARIABLES, VARIABLES } from '../signals';
import { clearDelay, ticksInTenSeconds, ticksOf, ticksPerRow } from '../timing';
import { calls, constants } from './xs-text';

const HIDDEN_ROWS = 4;
const ANNOUNCEMENT_MS = 2000;

/** The settings as the rules read them: only ever numbers and switches. -1 stands for null. */
export function settingValues(settings: TetrisSettings): string {
  const { mode, boardWidth, boardHeight, gameSpeed, lockDelay } = settings;
  const speeds = ticksPerRow(settings).map((ticks, index) => [index + 1, ticks]);
  const variables = settings.display === 'classic' ? CLASSIC_VARIABLES : VARIABLES;
  return `
${constants({
  tetGoalLines: mode === 'sprint' ? settings.sprintLines : 0,
  tetTimeLimit: mode === 'timed' ? settings.timeLimit : 0,
  tetGarbageRows: mode === 'dig' ? settings.garbageRows : 0,
  tetStartLevel: settings.startLevel,
  tetLinesPerLevel: settings.linesPerLevel,
  tetGuidelineScoring: settings.scoring === 'guideline',
  tetLockDelay: lockDelay === null ? -1 : ticksOf(lockDelay, gameSpeed),
  tetMaxResets: settings.moveLimit,
  tetColumns: boardWidth,
  tetVisibleRows: boardHeight,
  tetHiddenRows: HIDDEN_ROWS,
  tetRows: HIDDEN_ROWS + boardHeight,
  tetCellCount: (HIDDEN_ROWS + boardHeight) * boardWidth,
  tetBoardSpots: boardHeight * boardWidth,
  tetSpawnColumn: Math.floor((boardWidth - 4) / 2),
  tetPreviewCount: settings.previews,
  tetHasHold: settings.hold,
  tetShowsGhost: settings.ghost,
  tetFixedSeed: settings.seed ?? -1,
  tetTicksInTenSeconds: ticksInTenSeconds(gameSpeed),
  tetClearDelay: clearDelay(gameSpeed),
  tetAnnouncementTicks: ticksOf(ANNOUNCEMENT_MS, gameSpeed),
  tetFastestLevel: speeds.length,
})}
${constants(Object.fromEntries(variables.map((name, id) => [`tet${name}Variable`, id])))}

int tetSpeeds = -1;

void tetDefineSpeed(int level = 1, int ticksPerRow = 1) {
  xsArraySetInt(tetSpeeds, level, ticksPerRow);
}

void tetSetUpGravity() {
  tetSpeeds = xsArrayCreateInt(tetFastestLevel + 1, 0, "tetSpeeds");
  ${calls('tetDefineSpeed', speeds)}
}
`;
}
