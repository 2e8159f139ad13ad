import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { MAX_PRESET_FILE_BYTES, readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { decodeText } from '@/lib/text-file';
import { readInputFile } from '../read-input-file';

export function presetCommand(): Command {
  const command = new Command('preset').description('work with draft presets');
  command
    .command('check')
    .description('print the normalised preset, or what is wrong with it')
    .argument('<file>', 'aoe2cm JSON: a preset, or a draft that holds one')
    .action((file: string) => {
      const reading = readPresetFile(decodeText(readInputFile(file, MAX_PRESET_FILE_BYTES)), file);
      if (!reading.ok) {
        throw new AppError(
          'bad-input',
          reading.problems.map(({ code, message }) => `${file}: ${code}: ${message}`).join('\n'),
        );
      }
      for (const { message } of reading.warnings) console.error(`${file}: warning: ${message}`);
      console.log(JSON.stringify(writePreset(reading.preset, reading.presetId), null, 2));
    });
  return command;
}
