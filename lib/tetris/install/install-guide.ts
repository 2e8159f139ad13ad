import type messages from '@/messages/en/tetris-install.json';
import type { TetrisSettings } from '../settings';
import { GAME_FOLDERS } from './folders';
import { CONTROLS } from './install-settings';
import type { OwnFiles } from './own-files';
import { installedPaths, MOD_NAME, PROFILE_NAME, RECORD_FOLDER, scenarioName, SELF_TEST_NAME } from './paths';
import type { ProfileKeys } from './tetris-profile';

export type KeyRow = { action: string; key: string; hotkey: string };

export type GuideBlock =
  | { kind: 'text'; text: string }
  | { kind: 'code'; lines: string[] }
  | { kind: 'keys'; headings: KeyRow; rows: KeyRow[] }
  | { kind: 'problem'; symptom: string; remedy: string };

export type GuideSection = { title: string; blocks: GuideBlock[] };

/** `steps` are followed in order; `topics` are for looking up. */
export type InstallGuide = { title: string; requirement: string; steps: GuideSection[]; topics: GuideSection[] };

/** The instructions that both the page and the zip show. `keys` are those of the profile in the zip. */
export function installGuide(
  { guide, controls }: typeof messages,
  settings: TetrisSettings,
  own: OwnFiles,
  keys: ProfileKeys,
): InstallGuide {
  const { platform, visualMod, gameSpeed } = settings;
  const onWindows = platform === 'windows' || platform === 'xbox-app';
  const keyOf = (control: keyof ProfileKeys): string => keys[control] ?? guide.keys.unknown;
  const values: Record<string, string> = {
    scenario: scenarioName(settings.title),
    selfTest: SELF_TEST_NAME,
    profile: PROFILE_NAME,
    mod: MOD_NAME,
    backups: RECORD_FOLDER,
    speedUp: keyOf('speedUp'),
    slowDown: keyOf('slowDown'),
    newGame: keyOf('newGame'),
  };
  const fill = (message: string): string => message.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? name);
  const text = (message: string): GuideBlock => ({ kind: 'text', text: fill(message) });
  const code = (...lines: string[]): GuideBlock => ({ kind: 'code', lines });
  const problem = ({ symptom, remedy }: { symptom: string; remedy: string }): GuideBlock => ({
    kind: 'problem',
    symptom: fill(symptom),
    remedy: fill(remedy),
  });
  const section = (title: string, ...blocks: (GuideBlock | false)[]): GuideSection => ({
    title,
    blocks: blocks.filter((block) => block !== false),
  });

  const rows = [...CONTROLS, 'pause' as const]
    .filter((control) => control !== 'hold' || settings.hold)
    .map((control) => ({ ...controls[control], key: keyOf(control) }));
  const files = installedPaths(settings, own.particle !== undefined);
  const { install, launch, choose, play, after, manual, remove, trouble } = guide;
  const needsLaunchOption = gameSpeed === 'x8';

  return {
    title: guide.title,
    requirement: guide.requirement[settings.format === '1.58' ? 'current' : 'older'],
    steps: [
      section(
        install.title,
        text(install.run[platform]),
        platform === 'linux' && code('bash install.sh'),
        text(install.effect),
      ),
      ...(needsLaunchOption ? [section(launch.title, text(launch.where[platform]), code('DEBUGSPEEDS'))] : []),
      section(
        choose.title,
        text(own.hotkeys.length > 0 ? choose.own : choose.ready),
        { kind: 'keys', headings: guide.keys, rows },
        platform === 'steam-deck' && text(choose.deck),
        visualMod && text(choose.mod),
      ),
      section(play.title, text(play.start), text(play.speed[gameSpeed])),
      section(after.title, text(after.profile), visualMod && text(after.mod)),
    ],
    topics: [
      section(
        manual.title,
        text(manual.open),
        code(GAME_FOLDERS[platform].user),
        (platform === 'linux' || platform === 'steam-deck') && text(manual.library),
        text(manual.copy),
        code(...files.map((path) => (onWindows ? path.replaceAll('/', '\\') : path))),
        platform === 'macos' && text(manual.finder),
        text(manual.script),
      ),
      section(
        trouble.title,
        text(trouble.selfTest),
        problem(onWindows ? trouble.blockedOnWindows : trouble.noFolder),
        problem(trouble.notListed),
        problem(settings.format === '1.58' ? trouble.format : trouble.update),
        problem(trouble.keys),
        problem(trouble.oldKeys),
        problem(needsLaunchOption ? trouble.slow : trouble.pace),
        problem(visualMod ? trouble.modOff : trouble.noMod),
        settings.display === 'standard' && problem(trouble.display),
      ),
      section(remove.title, text(onWindows ? remove.windows : remove.unix), text(remove.effect)),
    ],
  };
}
