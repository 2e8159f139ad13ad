import { ENTRY_POINTS, FIGURES } from '../signals';

const PUBLISHED = [...FIGURES, 'Cue', 'News'];

export const entryPoints = `
int tetTicks = 0;

// The game's random numbers may be the same at every launch, but the moment of the key press is not.
int tetChooseSeed() {
  if (tetFixedSeed >= 0) {
    return (tetFixedSeed);
  }
  int moment = tetTicks % 500;
  return (xsGetRandomNumber() * 500 + moment);
}

void tetPublish() {
  ${PUBLISHED.map((name) => `xsSetTriggerVariable(tet${name}Variable, tet${name});`).join('\n  ')}
  xsSetTriggerVariable(tetKeyVariable, 0);
}

void ${ENTRY_POINTS.setUp}() {
  tetSetUpPieces();
  tetSetUpBag();
  tetSetUpBoard();
  tetSetUpGravity();
  tetSetUpDisplay();
  tetSetUpPicture();
  tetSetUpScoring();
  tetSetClock(0);
  tetPublish();
}

void ${ENTRY_POINTS.tick}() {
  int key = xsTriggerVariable(tetKeyVariable);
  tetTicks++;
  tetCue = 0;
  tetStartDrawing();
  tetAgeAnnouncement();
  if (key == tetKeyNewGame) {
    tetNewGame(tetChooseSeed());
  } else if (tetPhase != tetPhaseStopped) {
    tetAdvanceGame(key);
  }
  if (tetPieceChanged && (tetPhase == tetPhaseFalling)) {
    tetShowFallingPiece();
  }
  tetPieceChanged = false;
  tetFinishDrawing();
  tetPublish();
}
`;
