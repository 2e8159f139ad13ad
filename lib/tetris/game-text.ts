import messages from '@/messages/en/tetris.json' with { type: 'json' };
import { ACTIONS } from './layout';

const { keys, game } = messages;

const legend = ACTIONS.map((action) => `${keys[action].action}: ${keys[action].hotkey}`).join('\n');

/** What the player reads inside the game, which puts the value of a variable in place of `<Name>`. */
export const GAME_TEXT = {
  instructions: `${game.instructions}\n\n${legend}`,
  welcome: `${game.welcome}\n${legend}`,
  score: `${game.score}: <Score>\n${game.level}: <Level>\n${game.lines}: <Lines>`,
  gameOver: `${game.gameOver}\n${game.seed}: <Seed>`,
};
