import { Command } from 'commander';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { MAX_SCENARIO_BYTES } from '@/lib/scenario/format/container';
import { readInputFile } from '../read-input-file';

export function scenarioCheckCommand(): Command {
  return new Command('check')
    .description('read a scenario, write it again, fail unless both are equal, and print a summary')
    .argument('<file>', 'an .aoe2scenario file')
    .action((file: string) => {
      console.log(JSON.stringify(checkScenario(readInputFile(file, MAX_SCENARIO_BYTES)), null, 2));
    });
}
