import { PIECES, PREVIEW_BOXES } from '../layout';
import { constants } from './xs-text';

/** The order of pieces. The game's own random numbers cannot be seeded, so the script has a generator. */
export const bag = `
${constants({ tetBagSize: PIECES.length, tetPreviewCount: PREVIEW_BOXES.length })}

int tetRandomA = 1;
int tetRandomB = 1;
int tetRandomC = 1;
int tetBag = -1;
int tetDealt = 0;
int tetPreviews = -1;

// No product here reaches 2^24, so nothing depends on how the game treats overflow.
void tetStepRandom() {
  tetRandomA = (171 * tetRandomA) % 30269;
  tetRandomB = (172 * tetRandomB) % 30307;
  tetRandomC = (170 * tetRandomC) % 30323;
}

void tetShuffleBag() {
  for (place = 0; < tetBagSize) {
    xsArraySetInt(tetBag, place, place + 1);
  }
  int choices = tetBagSize;
  while (choices > 1) {
    tetStepRandom();
    int chosen = (tetRandomA + tetRandomB + tetRandomC) % choices;
    choices--;
    int displaced = xsArrayGetInt(tetBag, choices);
    xsArraySetInt(tetBag, choices, xsArrayGetInt(tetBag, chosen));
    xsArraySetInt(tetBag, chosen, displaced);
  }
  tetDealt = 0;
}

int tetDeal() {
  if (tetDealt == tetBagSize) {
    tetShuffleBag();
  }
  int piece = xsArrayGetInt(tetBag, tetDealt);
  tetDealt++;
  return (piece);
}

int tetTakeNext() {
  int piece = xsArrayGetInt(tetPreviews, 0);
  for (place = 1; < tetPreviewCount) {
    xsArraySetInt(tetPreviews, place - 1, xsArrayGetInt(tetPreviews, place));
  }
  xsArraySetInt(tetPreviews, tetPreviewCount - 1, tetDeal());
  return (piece);
}

void tetResetBag(int seed = 0) {
  tetRandomA = 1 + (seed % 30268);
  tetRandomB = 1 + (seed % 30306);
  tetRandomC = 1 + (seed % 30322);
  // Small seeds start with small, similar draws.
  for (skipped = 0; < 10) {
    tetStepRandom();
  }
  tetShuffleBag();
  for (place = 0; < tetPreviewCount) {
    xsArraySetInt(tetPreviews, place, tetDeal());
  }
}

void tetSetUpBag() {
  tetBag = xsArrayCreateInt(tetBagSize, 0, "tetBag");
  tetPreviews = xsArrayCreateInt(tetPreviewCount, 0, "tetPreviews");
}
`;
