import text from '@/messages/en/tetris-game.json' with { type: 'json' };
import { ACTIONS } from './layout';
import type { TetrisSettings } from './settings';
import type { Clear } from './signals';

type Figure = keyof typeof text.figures;

const MODE_FIGURES: Record<TetrisSettings['mode'], Figure[]> = {
  marathon: ['lines'],
  sprint: ['linesOfGoal', 'time', 'bestTime'],
  timed: ['lines', 'timeLeft'],
  dig: ['lines', 'garbage', 'time', 'bestTime'],
};

type Passage = 'title' | 'instructions' | 'welcome' | 'figures' | 'backToBack' | 'combo' | 'perfect';
export type GameText = Record<Passage | 'gameOver' | 'finished', string> & { clears: Record<Clear, string> };

/** What the player reads inside the game. */
export function gameText(settings: TetrisSettings): GameText {
  const { mode, gameSpeed, hold, sprintLines } = settings;
  // The game reads anything in angle brackets as a variable or a colour, and has no way to escape them.
  const title = settings.title.replaceAll('<', '‹').replaceAll('>', '›');
  const keys = ACTIONS.filter((action) => hold || action !== 'hold').map((action) => text.keys[action]);
  const welcome = [text.welcome[gameSpeed], ...keys].join('\n');
  const figures = (['score', 'best', 'level', ...MODE_FIGURES[mode]] as const).map((figure) => text.figures[figure]);
  return {
    title,
    instructions: `${title}\n\n${text.instructions} ${welcome}`,
    welcome,
    figures: withVariables(figures.join('\n').replace('{goal}', String(sprintLines))),
    clears: text.clears,
    backToBack: text.backToBack,
    combo: withVariables(text.combo),
    perfect: text.perfect,
    gameOver: withVariables(`${text.gameOver} ${text.again}`),
    finished: withVariables(`${mode === 'timed' ? text.timeUp : text.finished} ${text.again}`),
  };
}

/** The game puts the value of a variable in place of `<Name>`. */
function withVariables(message: string): string {
  return message.replace(/\{(\w+)\}/g, '<$1>');
}
