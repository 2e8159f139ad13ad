import { randomBytes } from 'node:crypto';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { supervise } from './fuzz/supervise';
import { TARGETS, type TargetName } from './fuzz/target';

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

await new Command('fuzz')
  .description('feed the parsers generated bad input, all at once')
  .addArgument(new Argument('[targets...]').choices(TARGETS))
  .option('--seconds <n>', 'how long to run', wholeNumber, 600)
  .option('--seed <text>', 'decides every case', randomBytes(4).toString('hex'))
  .option('--case <n>', 'try only this case', wholeNumber)
  .action(
    async (named: TargetName[], { seed, seconds, case: only }: { seed: string; seconds: number; case?: number }) => {
      console.log(`Seed ${seed}`);
      const runs = (named.length > 0 ? named : TARGETS).map(async (target) => {
        const { findings, ...figures } = await supervise({ target, seed, seconds, only });
        for (const finding of findings) console.error(`\n${finding}`);
        if (findings.length > 0) process.exitCode = 1;
        return [target, { ...figures, findings: findings.length }] as const;
      });
      console.table(Object.fromEntries(await Promise.all(runs)));
    },
  )
  .parseAsync();
