// Starts a tournament or decides a match, and is killed inside the commit: after the version, the matches and the log
// have been written, and before the stage has.
import { openDatabase, type Database } from '../../db/open-database';
import { DraftHub } from '../../drafts/draft-hub';
import { runMatchCommand } from '../../matches/run-match-command';
import { PROJECT_ROOT } from '../../testing/site-process';
import { runTournamentCommand } from '../run-tournament-command';
import { TournamentHub } from '../tournament-hub';

const { location, id, command } = JSON.parse(process.argv[2]!);
const die = () => new Promise<never>(() => process.kill(process.pid, 'SIGKILL'));
const db = (await openDatabase(location, PROJECT_ROOT)).$extends({
  query: { stage: { updateMany: die } },
}) as unknown as Database;
const run = command.type === 'start' ? runTournamentCommand : runMatchCommand;
await run(new TournamentHub(db, new DraftHub(db)), id, { userId: 'Organiser', device: null }, command);
