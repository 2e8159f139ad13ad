import type messages from '@/messages/en/tetris.json';
import { type Action, ACTIONS } from '../layout';

export type TetrisMessages = typeof messages;

/** Where the scenario goes, from the top of the zip and from the player's account folder alike. */
export const SCENARIO_PATH = 'resources/_common/scenario/Tetris.aoe2scenario';

const USER_FOLDERS = {
  windows: '%USERPROFILE%\\Games\\Age of Empires 2 DE',
  linux: 'steamapps/compatdata/813780/pfx/drive_c/users/steamuser/Games/Age of Empires 2 DE',
  macos: '~/Library/Application Support/Feral Interactive/Age Of Empires II/VFS/User/Games/Age of Empires 2 DE',
};

/** The game binds each of these with Ctrl+Shift. */
const DEFAULT_LETTERS: Record<Action, string> = {
  left: 'A',
  right: 'S',
  clockwise: 'L',
  anticlockwise: 'T',
  softDrop: 'Y',
  hardDrop: 'V',
  hold: 'K',
  newGame: 'U',
};

export type KeyRow = { action: string; hotkey: string; suggested: string; default: string };

export type GuideBlock =
  | { kind: 'text'; text: string }
  | { kind: 'code'; code: string; label?: string }
  | { kind: 'keys'; headings: KeyRow; rows: KeyRow[] };

export type InstallGuide = { title: string; requirement: string; steps: { title: string; blocks: GuideBlock[] }[] };

/** The steps that both the page and the zip show. */
export function installGuide({ install, keys }: TetrisMessages): InstallGuide {
  const { title, requirement, copy, hotkeys, speed, play } = install;
  const text = (text: string): GuideBlock => ({ kind: 'text', text });
  const code = (code: string, label?: string): GuideBlock => ({ kind: 'code', code, label });
  const folders = (['windows', 'linux', 'macos'] as const).map((system) => code(USER_FOLDERS[system], copy[system]));
  const rows = ACTIONS.map((action) => ({ ...keys[action], default: `Ctrl+Shift+${DEFAULT_LETTERS[action]}` }));
  return {
    title,
    requirement,
    steps: [
      { title: copy.title, blocks: [text(copy.unzip), ...folders, text(copy.account), code(SCENARIO_PATH)] },
      {
        title: hotkeys.title,
        blocks: [text(hotkeys.bind), { kind: 'keys', headings: hotkeys, rows }, text(hotkeys.clashes)],
      },
      { title: speed.title, blocks: [text(speed.option), code('DEBUGSPEEDS'), text(speed.why)] },
      { title: play.title, blocks: [text(play.start), text(play.begin)] },
    ],
  };
}
