import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { buildTetrisFiles } from '@/lib/tetris/install/download';
import { DEFAULT_SETTINGS, parseSettings, type TetrisSettings } from '@/lib/tetris/settings';
import { parseJsonFile } from '@/lib/text-file';
import { readInputFile } from '../read-input-file';

const MAX_SETTINGS_BYTES = 1024 * 1024;

const WRITE_FAILURES: Record<string, string> = {
  EEXIST: 'a file is in the way of its folder',
  ENOTDIR: 'a file is in the way of its folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function tetrisCommand(): Command {
  const command = new Command('tetris').description('make the Tetris scenario');
  command
    .command('build')
    .description('write the download, unpacked, and list its files')
    .option('--settings <file>', `a JSON file; whatever it leaves out is as in ${JSON.stringify(DEFAULT_SETTINGS)}`)
    .requiredOption('--out <dir>', 'the folder to write into')
    .action(({ settings, out }: { settings?: string; out: string }) => {
      for (const [name, bytes] of Object.entries(buildTetrisFiles(readTetrisSettings(settings)))) {
        const path = join(out, name);
        writeOutputFile(path, bytes);
        console.log(path);
      }
    });
  return command;
}

function readTetrisSettings(file: string | undefined): TetrisSettings {
  if (file === undefined) return DEFAULT_SETTINGS;
  return parseSettings(parseJsonFile(readInputFile(file, MAX_SETTINGS_BYTES), file));
}

function writeOutputFile(path: string, bytes: Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  } catch (error) {
    const reason = WRITE_FAILURES[(error as NodeJS.ErrnoException).code ?? ''];
    throw reason ? new AppError('bad-input', `Cannot write ${path}: ${reason}.`) : error;
  }
}
