import { Command } from 'commander';
import { isAppError } from '@/lib/app-error';
import { version } from '@/package.json';
import { alertCommand } from './commands/alert';
import { backupCommand, restoreCommand } from './commands/backup';
import { hotkeysCommand } from './commands/hotkeys';
import { importCommand } from './commands/import';
import { scenarioCommand } from './commands/scenario';
import { presetCommand } from './commands/preset';
import { sampleCommand } from './commands/sample';
import { serveCommand, SETTINGS_HELP } from './commands/serve';
import { tetrisCommand } from './commands/tetris';
import { userCommand } from './commands/user';

// npm runs scripts in the project's folder, but file names on the command line mean the folder it was typed in.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const program = new Command('town-center').description('An Age of Empires II community portal');
program.version(version).addHelpText('after', SETTINGS_HELP);
// A default command would take a mistyped one as its argument, and complain of that instead.
const namesCommand = /^[^-]/.test(process.argv[2] ?? '');
program.addCommand(serveCommand(), { isDefault: !namesCommand });
program.addCommand(presetCommand());
program.addCommand(scenarioCommand());
program.addCommand(tetrisCommand());
program.addCommand(hotkeysCommand());
program.addCommand(userCommand());
program.addCommand(alertCommand());
program.addCommand(sampleCommand());
program.addCommand(importCommand());
program.addCommand(backupCommand());
program.addCommand(restoreCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(isAppError(error) ? error.message : error);
  process.exit(1);
}
