import { ACTIONS } from '../layout';
import { CUES } from '../signals';
import { codes } from './xs-text';

/** The course of a game: what each key does, and what follows a lock. */
export const game = `
${codes('tetKey', ACTIONS)}
${codes('tetCue', CUES)}
${codes('tetPhase', ['stopped', 'falling', 'clearing'])}

// Long enough for the soldiers to finish dying.
const int tetClearDelay = 4;

int tetPhase = tetPhaseStopped;
int tetCue = 0;
int tetSeed = 0;
int tetHeld = 0;
bool tetMayHold = true;
int tetClearTicks = 0;

void tetEndGame() {
  tetPhase = tetPhaseStopped;
  tetCue = tetCueGameOver;
}

void tetSpawn(int piece = 0) {
  tetUncover();
  tetShowBoxes(tetHeld);
  tetPhase = tetPhaseFalling;
  bool entered = tetEnter(piece);
  if (entered == false) {
    tetEndGame();
  }
}

void tetNewGame(int seed = 0) {
  tetSeed = seed;
  tetHeld = tetEmpty;
  tetMayHold = true;
  tetCue = tetCueStart;
  tetResetScore();
  tetResetBag(seed);
  tetEmptyBoard();
  tetShowBoard();
  tetSpawn(tetTakeNext());
}

void tetLock() {
  tetCue = tetCueLock;
  tetMayHold = true;
  bool inView = tetJoinBoard();
  tetShowBoard();
  if (inView == false) {
    tetEndGame();
    return;
  }
  int rows = tetCountFullRows();
  if (rows == 0) {
    tetSpawn(tetTakeNext());
    return;
  }
  tetScoreClear(rows);
  if (rows == 4) {
    tetCue = tetCueFourRows;
  }
  tetPhase = tetPhaseClearing;
  tetClearTicks = 0;
}

void tetAdvanceClearing() {
  tetClearTicks++;
  if (tetClearTicks == 1) {
    tetKillFullRows();
  }
  if (tetClearTicks == tetClearDelay) {
    tetRemoveFullRows();
    tetShowBoard();
    tetSpawn(tetTakeNext());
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
    tetAddScore(1);
    tetFall = 0;
  }
}

void tetHardDrop() {
  int row = tetLandingRow();
  tetAddScore(2 * (row - tetRow));
  tetRow = row;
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
  if (key == tetKeyHold) {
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
  tetApplyGravity(tetLevel);
  bool rested = tetCountRest();
  if (rested) {
    tetLock();
  }
}
`;
