import { ENTRY_POINTS, VARIABLES } from '../signals';
import { constants } from './xs-text';

export const entryPoints = `
${constants(Object.fromEntries(VARIABLES.map((name, id) => [`tet${name}Variable`, id])))}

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
  xsSetTriggerVariable(tetScoreVariable, tetScore);
  xsSetTriggerVariable(tetLevelVariable, tetLevel);
  xsSetTriggerVariable(tetLinesVariable, tetLines);
  xsSetTriggerVariable(tetSeedVariable, tetSeed);
  xsSetTriggerVariable(tetCueVariable, tetCue);
  xsSetTriggerVariable(tetKeyVariable, 0);
}

void ${ENTRY_POINTS.setUp}() {
  tetSetUpPieces();
  tetSetUpBag();
  tetSetUpBoard();
  tetSetUpGravity();
  tetSetUpSoldiers();
  tetSetUpPicture();
  tetResetScore();
  tetPublish();
}

void ${ENTRY_POINTS.tick}() {
  int key = xsTriggerVariable(tetKeyVariable);
  tetTicks++;
  tetCue = 0;
  if (key == tetKeyNewGame) {
    tetNewGame(tetChooseSeed());
  } else if (tetPhase == tetPhaseFalling) {
    tetPlay(key);
  } else if (tetPhase == tetPhaseClearing) {
    tetAdvanceClearing();
  }
  if (tetPieceChanged && (tetPhase == tetPhaseFalling)) {
    tetShowFallingPiece();
  }
  tetPieceChanged = false;
  tetRefreshQueued();
  tetPublish();
}
`;
