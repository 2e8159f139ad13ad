import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import { measureArt } from './bench/art';
import { measureBracket } from './bench/bracket';
import { measureDrafts, measureManyDrafts } from './bench/drafts';
import { report, type Figure } from './bench/figure';
import { measureImport } from './bench/import';
import { measureRates } from './bench/rates';
import { measureRoom } from './bench/room';
import { measureSearch } from './bench/search';
import { measureSoak } from './bench/soak';
import { measureStatistics } from './bench/statistics';
import { measureStoredDrafts } from './bench/stored-drafts';
import { measureStuck } from './bench/stuck';
import { measureTetris } from './bench/tetris';

type Subject = () => Figure[] | Promise<Figure[]> | AsyncIterable<Figure>;

const program = new Command('npm run bench --')
  .option('--other <url>', 'a Captains Mode server of your own, to measure beside ours')
  .option('--other-pid <id>', 'its process on this machine, for its CPU time', Number)
  .option('--runs <count>', 'how often to play the short loads', Number, 3);

const USUAL: Record<string, Subject> = {
  tetris: measureTetris,
  stuck: measureStuck,
  art: measureArt,
  room: measureRoom,
  rates: measureRates,
  search: measureSearch,
  bracket: measureBracket,
  statistics: measureStatistics,
  drafts() {
    const { other, otherPid, runs } = program.opts();
    return measureDrafts({ other: other && { url: other.replace(/\/+$/, ''), pid: otherPid }, runs });
  },
};

/** These run only when they are named. */
const LONG: Record<string, Subject> = {
  many: measureManyDrafts,
  stored: measureStoredDrafts,
  soak: measureSoak,
  import: measureImport,
};

const SUBJECTS = { ...USUAL, ...LONG };
program.addArgument(new Argument('[subjects...]').choices(Object.keys(SUBJECTS)).default(Object.keys(USUAL))).parse();

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const subject of program.processedArgs[0] as string[]) {
  for await (const figure of (await SUBJECTS[subject]?.()) ?? []) if (!report(figure)) process.exitCode = 1;
}
