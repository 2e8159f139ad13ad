import { Command } from 'commander';
import { buildTetrisFiles } from '@/lib/tetris/install/download';
import { readTetrisSettings, writeFiles } from './tetris-files';

export function tetrisCommand(): Command {
  const command = new Command('tetris').description('make the Tetris scenario');
  command
    .command('build')
    .description('write the download, unpacked, and list its files')
    .option('--settings <file>', 'a JSON file like the settings.json of any download; it may leave settings out')
    .requiredOption('--out <dir>', 'the folder to write into')
    .action(({ settings, out }: { settings?: string; out: string }) => {
      writeFiles(out, buildTetrisFiles(readTetrisSettings(settings)));
    });
  return command;
}
