import { Command } from 'commander';
import { AppError } from '@/lib/app-error';
import { MAX_PRESET_FILE_BYTES, readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { writePreset } from '@/lib/captains-mode/write-preset';
import type { Preset } from '@/lib/preset/preset';
import { checkStuck, STUCK_CHECK_MS } from '@/lib/preset/stuck/check-stuck';
import { decodeText } from '@/lib/text-file';
import { readInputFile } from '../read-input-file';

export function presetCommand(): Command {
  const command = new Command('preset').description('work with draft presets');
  command
    .command('check')
    .description('print the normalised preset, or what is wrong with it')
    .argument('<file>', 'aoe2cm JSON: a preset, or a draft that holds one')
    .option('--stuck', 'also say on standard error whether legal choices can leave a turn with no option')
    .action((file: string, { stuck }: { stuck?: boolean }) => {
      const reading = readPresetFile(decodeText(readInputFile(file, MAX_PRESET_FILE_BYTES)), file);
      if (!reading.ok) {
        throw new AppError(
          'bad-input',
          reading.problems.map(({ code, message }) => `${file}: ${code}: ${message}`).join('\n'),
        );
      }
      for (const { message } of reading.warnings) console.error(`${file}: warning: ${message}`);
      if (stuck) console.error(`${file}: stuck: ${stuckInWords(reading.preset)}`);
      console.log(JSON.stringify(writePreset(reading.preset, reading.presetId), null, 2));
    });
  return command;
}

function stuckInWords(preset: Preset): string {
  const deadline = performance.now() + STUCK_CHECK_MS;
  const verdict = checkStuck(preset, () => performance.now() > deadline);
  if (verdict.stuck === 'never') return 'never: every turn always has a legal option';
  const turn = `turn ${verdict.turn + 1}`;
  if (verdict.stuck === 'undecided') return `undecided: ${turn} was not settled in ${STUCK_CHECK_MS / 1000} seconds`;
  const choices = verdict.moves.flatMap((move) =>
    move.option === undefined ? [] : `${JSON.stringify(move.option)} in turn ${move.turn + 1}`,
  );
  return `yes: ${turn} has no legal option${choices.length > 0 ? ` after ${choices.join(', ')}` : ''}`;
}
