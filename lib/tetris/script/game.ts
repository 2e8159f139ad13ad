import { ACTIONS } from '../layout';
import { CUES } from '../signals';
import { codes } from './xs-text';

/** The course of a game: what each key does, and what follows a lock. */
export const game = `
${codes('tetKey', ACTIONS)}
${codes('tetCue', CUES)}
${codes('tetPhase', ['stopped', 'falling', 'clearing'])}

int tetPhase = tetPhaseStopped;
int tetCue = 0;
int tetSeed = 0;
int tetHeld = 0;
bool tetMayHold = true;
int tetClearTicks = 0;

void tetEndGame(int cue = 0) {
  tetUncover();
  tetPhase = tetPhaseStopped;
  tetCue = cue;
}

void tetSpawn(int piece = 0) {
  tetUncover();
  tetShowBoxes(tetHeld);
  tetPhase = tetPhaseFalling;
  bool entered = tetEnter(piece);
  if (entered == false) {
    tetEndGame(tetCueGameOver);
  }
}

void tetNewGame(int seed = 0) {
  tetSeed = seed;
  tetHeld = tetEmpty;
  tetMayHold = true;
  tetCue = tetCueStart;
  tetResetScore();
  tetSetClock(0);
  tetEndRowEffects();
  tetEmptyBoard();
  tetSeedRandom(seed);
  tetLayGarbage();
  tetSeedRandom(seed);
  tetResetBag();
  tetShowBoard();
  tetSpawn(tetTakeNext());
}

void tetLock() {
  tetCue = tetCueLock;
  tetMayHold = true;
  bool inView = tetJoinBoard();
  tetShowBoard();
  if (inView == false) {
    tetEndGame(tetCueGameOver);
    return;
  }
  int rows = tetCountFullRows();
  tetScoreLock(rows);
  if (rows == 0) {
    tetSpawn(tetTakeNext());
    return;
  }
  tetCountGarbage();
  if (rows == 4) {
    tetCue = tetCueFourRows;
  }
  tetPhase = tetPhaseClearing;
  tetClearTicks = 0;
}

void tetAdvanceClearing() {
  tetClearTicks++;
  if (tetClearTicks == 1) {
    tetStartRowEffects();
  }
  if (tetClearTicks == tetClearDelay) {
    tetEndRowEffects();
    tetRemoveFullRows();
    tetShowBoard();
    bool met = tetIsGoalMet();
    if (met) {
      tetRecordTime();
      tetEndGame(tetCueFinished);
    } else {
      tetSpawn(tetTakeNext());
    }
  }
}

void tetSteer(int key = 0) {
  bool moved = false;
  if (key == tetKeyLeft) {
    moved = tetShift(-1);
  }
  if (key == tetKeyRight) {
    moved = tetShift(1);
  }
  if (key == tetKeyClockwise) {
    moved = tetRotate(1);
  }
  if (key == tetKeyAnticlockwise) {
    moved = tetRotate(-1);
  }
  if (moved) {
    tetCue = tetCueMove;
    tetPostponeLock();
  }
}

void tetSoftDrop() {
  bool airborne = tetCanDescend();
  if (airborne) {
    tetDescend();
    tetScoreDrop(1);
    tetFall = 0;
  }
}

void tetHardDrop() {
  int row = tetLandingRow();
  if (row > tetRow) {
    tetScoreDrop(2 * (row - tetRow));
    tetRow = row;
    tetLastKick = tetNoKick;
  }
  tetLock();
}

void tetHold() {
  int piece = tetHeld;
  if (piece == tetEmpty) {
    piece = tetTakeNext();
  }
  tetHeld = tetPiece;
  tetMayHold = false;
  tetCue = tetCueHold;
  tetSpawn(piece);
}

// A key that replaces the piece ends the tick, so nothing can lock twice.
void tetPlay(int key = 0) {
  if (key == tetKeyHardDrop) {
    tetHardDrop();
    return;
  }
  if (tetHasHold && (key == tetKeyHold)) {
    if (tetMayHold) {
      tetHold();
      return;
    }
    tetCue = tetCueRefusal;
  }
  if (key == tetKeySoftDrop) {
    tetSoftDrop();
  }
  tetSteer(key);
  int ticksPerRow = tetTicksPerRowAt(tetLevel);
  tetApplyGravity(ticksPerRow);
  bool rested = tetCountRest(ticksPerRow);
  if (rested) {
    tetLock();
  }
}

void tetAdvanceGame(int key = 0) {
  tetSetClock(tetClock + 1);
  if (tetPhase == tetPhaseFalling) {
    tetPlay(key);
  } else {
    tetAdvanceClearing();
  }
  bool timeUp = tetIsTimeUp();
  if (timeUp && (tetPhase == tetPhaseFalling)) {
    tetEndGame(tetCueFinished);
  }
}
`;
