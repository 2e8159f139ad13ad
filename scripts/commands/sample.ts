import { Command } from 'commander';
import { readSettings } from '@/lib/server/settings';
import { withDatabase } from './with-database';

export function sampleCommand(): Command {
  return new Command('sample')
    .description('fill an empty site with made-up presets, drafts and tournaments, and print where to look')
    .option('--owner <account>', 'an existing account that may edit and delete them')
    .action(async ({ owner }: { owner?: string }) => {
      const { addSample } = await import('@/lib/server/sample/add-sample');
      const sample = await withDatabase((db) => addSample(db, owner));
      const { publicUrl } = readSettings(process.env);
      const places = {
        'A preset': `/preset/${sample.preset}`,
        'A finished draft': `/draft/${sample.draft}`,
        'A tournament under way': `/tournament/${sample.runningTournament}`,
        'Its statistics': `/tournament/${sample.runningTournament}/statistics`,
        'A match under way': `/match/${sample.match}`,
        'A finished tournament': `/tournament/${sample.finishedTournament}`,
      };
      for (const [label, path] of Object.entries(places)) console.log(`${label.padEnd(24)}${publicUrl}${path}`);
    });
}
