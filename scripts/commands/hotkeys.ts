import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { buildTetrisProfile } from '@/lib/tetris/install/tetris-profile';
import { readTetrisSettings, readUpload, writeFiles } from './tetris-files';

export function hotkeysCommand(): Command {
  const command = new Command('hotkeys').description("work with the game's hotkey profiles");
  command
    .command('patch')
    .description('copy your own profile as one named Tetris, with the Tetris keys bound')
    .argument('<profile>', 'NAME.hkp')
    .argument('<base>', 'NAME/Base.hkp; the two may come in either order')
    .option('--settings <file>', 'a JSON file of Tetris settings, such as {"keys":{"hold":"X"}}')
    .requiredOption('--out <dir>', 'the folder to write Tetris.hkp and Tetris/Base.hkp into')
    .action((first: string, second: string, { settings, out }: { settings?: string; out: string }) => {
      const { profile, base } = buildTetrisProfile(readTetrisSettings(settings).keys, [first, second].map(readUpload));
      const files = { 'Tetris.hkp': profile, 'Tetris/Base.hkp': base };
      const own = [first, second].find((input) => Object.keys(files).some((name) => sameFile(input, join(out, name))));
      if (own) throw new AppError('bad-input', `The copy would replace ${own}. Choose another --out folder.`);
      writeFiles(out, files);
    });
  return command;
}

function sameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(a, { bigint: true }), statSync(b, { bigint: true })];
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    // What cannot be reached is not the input, and writing it will say why.
    return false;
  }
}
