import { Command } from 'commander';
import { scenarioCheckCommand } from './scenario-check';
import { scenarioPlayCommand } from './scenario-play';

export function scenarioCommand(): Command {
  const command = new Command('scenario').description('work with .aoe2scenario files');
  command.addCommand(scenarioCheckCommand());
  command.addCommand(scenarioPlayCommand());
  return command;
}
