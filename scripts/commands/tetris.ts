import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { buildTetrisFiles } from '@/lib/tetris/install/download';
import { readTetrisSettings, readUpload, writeFiles } from './tetris-files';

export function tetrisCommand(): Command {
  const command = new Command('tetris').description('make the Tetris scenario');
  command
    .command('build')
    .description('write the download, unpacked, and list its files')
    .option('--settings <file>', 'a JSON file like the settings.json of any download; it may leave settings out')
    .option('--particle <file>', "the game's impact_petard.json, for the visual mod to hold with its duration doubled")
    .requiredOption('--out <dir>', 'the folder to write into')
    .action((options: { settings?: string; particle?: string; out: string }) => {
      const settings = readTetrisSettings(options.settings);
      const particle = options.particle === undefined ? undefined : readUpload(options.particle);
      if (particle && !settings.visualMod)
        throw new AppError('bad-input', '--particle needs the setting visualMod to be true.');
      writeFiles(options.out, buildTetrisFiles(settings, { hotkeys: [], particle }));
    });
  return command;
}
