export const scoring = `
const int tetMaxScore = 999999999;

int tetScore = 0;
int tetLines = 0;
int tetLevel = 1;
bool tetLastClearWasFour = false;

void tetAddScore(int points = 0) {
  tetScore = tetScore + points;
  if (tetScore > tetMaxScore) {
    tetScore = tetMaxScore;
  }
}

void tetScoreClear(int rows = 1) {
  bool four = (rows == 4);
  int points = 100;
  if (rows == 2) {
    points = 300;
  }
  if (rows == 3) {
    points = 500;
  }
  if (four) {
    points = 800;
  }
  if (four && tetLastClearWasFour) {
    points = 1200;
  }
  tetAddScore(points * tetLevel);
  tetLastClearWasFour = four;
  tetLines = tetLines + rows;
  tetLevel = tetStartLevel + tetLines / 10;
}

void tetResetScore() {
  tetScore = 0;
  tetLines = 0;
  tetLevel = tetStartLevel;
  tetLastClearWasFour = false;
}
`;
