import { basename } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { MAX_SCENARIO_BYTES } from '@/lib/scenario/format/container';
import { ASSUMPTIONS, type Assumption } from '@/lib/simulator/assumptions';
import { playScenario } from '@/lib/simulator/play-scenario';
import { readInputFile } from '../read-input-file';

const MAX_SCRIPT_BYTES = 4 * 1024 * 1024;

type Selections = Map<number, number[]>;

interface Flags {
  xs?: string;
  lenient?: boolean;
  ticks: number;
  select?: Selections;
  seed?: number;
  without?: Assumption;
}

export function scenarioPlayCommand(): Command {
  return new Command('play')
    .description('run a scenario in the simulator and print its variables, units and work counts')
    .argument('<file>', 'an .aoe2scenario file')
    .requiredOption('--ticks <n>', 'how many game seconds to run', parseCount)
    .option(
      '--select <tick:type,...>',
      'select all buildings of a type just before a tick; the first is 1',
      addSelections,
    )
    .option('--xs <file>', 'the XS file, if the scenario keeps its script outside')
    .option('--lenient', "guess at undocumented behaviour, to run someone else's scenario")
    .option('--seed <n>', "the seed of the game's own random numbers (default: 0)", parseCount)
    .addOption(
      new Option('--without <assumption>', 'switch off one assumed behaviour of the game').choices(ASSUMPTIONS),
    )
    .action((file: string, { xs, select = new Map(), ...flags }: Flags) => {
      const scenario = decodeScenario(readInputFile(file, MAX_SCENARIO_BYTES));
      const script = xs === undefined ? undefined : { name: basename(xs), text: readScript(xs) };
      console.log(JSON.stringify(playScenario(scenario, { ...flags, script, selections: select }), null, 2));
    });
}

function readScript(path: string): string {
  const bytes = readInputFile(path, MAX_SCRIPT_BYTES);
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

function parseCount(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 0 to 999999999.');
  return Number(text);
}

function addSelections(text: string, selections: Selections = new Map()): Selections {
  for (const item of text.split(',')) {
    const match = /^\s*0*([1-9]\d*):(\d+)\s*$/.exec(item);
    if (!match) throw new InvalidArgumentError(`"${item}" is not TICK:BUILDING_TYPE, such as 3:209. Ticks start at 1.`);
    const tick = Number(match[1]);
    selections.set(tick, [...(selections.get(tick) ?? []), Number(match[2])]);
  }
  return selections;
}
