import { CLEARS, type Clear, codeOf, NEWS } from '../signals';
import { calls, codes, constants } from './xs-text';

/** The points for each kind of lock, and what a perfect clear adds. */
const POINTS: Record<Clear, [number, number]> = {
  single: [100, 800],
  double: [300, 1200],
  triple: [500, 1800],
  tetris: [800, 2000],
  miniSpin: [100, 0],
  miniSpinSingle: [200, 800],
  miniSpinDouble: [400, 1200],
  spin: [400, 0],
  spinSingle: [800, 800],
  spinDouble: [1200, 1200],
  spinTriple: [1600, 1800],
};

/** The score, the level, and the announcement of the last lock that earned anything. */
export const scoring = `
${codes('tetNews', NEWS)}
${constants({ tetMaxScore: 999_999_999, tetMaxLevel: 99, tetComboPoints: 50, tetBackToBackPerfectPoints: 3200 })}

int tetScore = 0;
int tetBest = 0;
int tetLines = 0;
int tetLevel = 1;
bool tetLastClearWasDifficult = false;
int tetClearsInARow = 0;
int tetClearPoints = -1;
int tetPerfectPoints = -1;

int tetClear = 0;
int tetBackToBack = 0;
int tetCombo = 0;
int tetPerfect = 0;
int tetNews = 0;
int tetNewsTicksLeft = 0;

void tetEndAnnouncement() {
  tetClear = 0;
  tetBackToBack = 0;
  tetCombo = 0;
  tetPerfect = 0;
  tetNewsTicksLeft = 0;
  tetNews = tetNewsEnded;
}

void tetAgeAnnouncement() {
  tetNews = 0;
  if (tetNewsTicksLeft > 0) {
    tetNewsTicksLeft--;
    if (tetNewsTicksLeft == 0) {
      tetEndAnnouncement();
    }
  }
}

void tetAddScore(int points = 0) {
  tetScore = tetScore + points;
  if (tetScore > tetMaxScore) {
    tetScore = tetMaxScore;
  }
  if (tetScore > tetBest) {
    tetBest = tetScore;
  }
}

void tetScoreDrop(int points = 0) {
  if (tetGuidelineScoring) {
    tetAddScore(points);
  } else {
    tetAddScore(points * tetLevel);
  }
}

// Notes the runs that a clear continues, for the announcement and the score.
void tetJudgeClear(int rows = 1, int spin = 0) {
  bool difficult = ((rows == 4) || (spin != tetNoSpin));
  if (difficult && tetLastClearWasDifficult) {
    tetBackToBack = 1;
  }
  tetLastClearWasDifficult = difficult;
  if (tetGuidelineScoring) {
    tetCombo = tetClearsInARow;
    bool perfect = tetHasOnlyFullRows();
    if (perfect) {
      tetPerfect = 1;
    }
  }
  tetClearsInARow++;
}

int tetAnnouncedPoints() {
  int points = xsArrayGetInt(tetClearPoints, tetClear);
  if (tetBackToBack == 1) {
    points = points * 3 / 2;
  }
  int bonus = xsArrayGetInt(tetPerfectPoints, tetClear);
  if ((tetBackToBack == 1) && (tetClear == ${codeOf(CLEARS, 'tetris')})) {
    bonus = tetBackToBackPerfectPoints;
  }
  return (points + tetCombo * tetComboPoints + tetPerfect * bonus);
}

void tetScoreLock(int rows = 0) {
  int spin = tetNoSpin;
  if (tetGuidelineScoring) {
    spin = tetJudgeSpin();
  }
  if (rows == 0) {
    tetClearsInARow = 0;
    if (spin == tetNoSpin) {
      return;
    }
  }
  tetEndAnnouncement();
  tetNews = tetNewsMade;
  tetNewsTicksLeft = tetAnnouncementTicks;
  tetClear = spin + rows;
  if (rows > 0) {
    tetJudgeClear(rows, spin);
  }
  tetAddScore(tetAnnouncedPoints() * tetLevel);
  tetLines = tetLines + rows;
  tetLevel = tetStartLevel + tetLines / tetLinesPerLevel;
  if (tetLevel > tetMaxLevel) {
    tetLevel = tetMaxLevel;
  }
}

void tetResetScore() {
  tetScore = 0;
  tetLines = 0;
  tetLevel = tetStartLevel;
  tetLastClearWasDifficult = false;
  tetClearsInARow = 0;
  tetEndAnnouncement();
}

void tetDefineClear(int clear = 0, int points = 0, int perfectPoints = 0) {
  xsArraySetInt(tetClearPoints, clear, points);
  xsArraySetInt(tetPerfectPoints, clear, perfectPoints);
}

void tetSetUpScoring() {
  tetClearPoints = xsArrayCreateInt(${CLEARS.length + 1}, 0, "tetClearPoints");
  tetPerfectPoints = xsArrayCreateInt(${CLEARS.length + 1}, 0, "tetPerfectPoints");
  ${calls(
    'tetDefineClear',
    CLEARS.map((clear) => [codeOf(CLEARS, clear), ...POINTS[clear]]),
  )}
  tetResetScore();
}
`;
