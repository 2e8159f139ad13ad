import { Command } from 'commander';
import { scenarioCheckCommand } from './scenario-check';

export function scenarioCommand(): Command {
  const command = new Command('scenario').description('work with .aoe2scenario files');
  command.addCommand(scenarioCheckCommand());
  return command;
}
