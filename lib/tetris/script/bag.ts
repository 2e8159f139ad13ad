import { PIECES } from '../layout';
import { SETTING_RANGES } from '../settings';
import { constants } from './xs-text';

/** The order of pieces. The game's own random numbers cannot be seeded, so the script has a generator. */
export const bag = `
${constants({ tetBagSize: PIECES.length, tetLookAhead: SETTING_RANGES.previews.max })}

int tetRandomA = 1;
int tetRandomB = 1;
int tetRandomC = 1;
int tetBag = -1;
int tetDealt = 0;
int tetPreviews = -1;

// No product here reaches 2^24, so nothing depends on how the game treats overflow.
int tetDraw() {
  tetRandomA = (171 * tetRandomA) % 30269;
  tetRandomB = (172 * tetRandomB) % 30307;
  tetRandomC = (170 * tetRandomC) % 30323;
  return (tetRandomA + tetRandomB + tetRandomC);
}

void tetShuffleBag() {
  for (place = 0; < tetBagSize) {
    xsArraySetInt(tetBag, place, place + 1);
  }
  int choices = tetBagSize;
  while (choices > 1) {
    int chosen = tetDraw() % choices;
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
  for (place = 1; < tetLookAhead) {
    xsArraySetInt(tetPreviews, place - 1, xsArrayGetInt(tetPreviews, place));
  }
  xsArraySetInt(tetPreviews, tetLookAhead - 1, tetDeal());
  return (piece);
}

void tetSeedRandom(int seed = 0) {
  tetRandomA = 1 + (seed % 30268);
  tetRandomB = 1 + (seed % 30306);
  tetRandomC = 1 + (seed % 30322);
  // Small seeds start with small, similar draws.
  for (skipped = 0; < 10) {
    int discarded = tetDraw();
  }
}

void tetResetBag() {
  tetShuffleBag();
  for (place = 0; < tetLookAhead) {
    xsArraySetInt(tetPreviews, place, tetDeal());
  }
}

void tetSetUpBag() {
  tetBag = xsArrayCreateInt(tetBagSize, 0, "tetBag");
  tetPreviews = xsArrayCreateInt(tetLookAhead, 0, "tetPreviews");
}
`;
