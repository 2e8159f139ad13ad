import type { Fault } from '@/lib/fault';
import sentences from '@/messages/en/rules.json' with { type: 'json' };

type ProblemKind = keyof typeof sentences.problems;
type WarningKind = keyof typeof sentences.warnings;

/** Captains Mode's code for each problem. It has none for those under VLD_999. */
const CODES = {
  noPreset: 900,
  overlappingPairs: 901,
  nobodyOpensPair: 902,
  nobodyClosesPair: 903,
  lastTurnParallel: 904,
  pairWithOneExecutor: 905,
  pickDuringHiddenBan: 906,
  neverRevealed: 907,
  noTurns: 908,
  badPresetId: 909,
  emptyOptionId: 910,
  repeatedOption: 911,
  nobodyTakes: 912,
  hiddenForNobody: 913,
  captainReveals: 914,
  spectatorTurn: 915,
  noOptions: 916,
  categoryWithoutOptions: 916,
  categoryWithoutTurns: 917,
  limitWithoutTurns: 918,
  unknownPool: 919,
  repeatedPool: 920,
  poolWithoutCategory: 921,
  unnamedPool: 922,
  poolCategoryWithoutTurns: 923,
  missingField: 999,
  wrongType: 999,
  unknownCivilisation: 999,
  tooManyTurns: 999,
  tooManyPools: 999,
  tooManyOptions: 999,
  nameTooLong: 999,
  reservedOption: 999,
  captainRunsControl: 999,
  controlInPair: 999,
} satisfies Record<ProblemKind, number>;

interface Finding {
  /** The sentence in English. Pages build it from the kind and the values, in the reader's language. */
  message: string;
  values: Record<string, string>;
  /** Those of the values that are English words, for translating. */
  phrases?: Record<string, Fault>;
  /** The index of the turn concerned. Sentences count from one. */
  turn?: number;
  /** The id of the option concerned. */
  option?: string;
}

/** A reason to refuse a preset. */
export interface Problem extends Finding {
  kind: ProblemKind;
  code: `VLD_${number}`;
}

/** Something playable that its author is unlikely to want. */
export interface Warning extends Finding {
  kind: WarningKind;
}

type Details = { turn?: number; option?: string } & Record<string, string | number>;

export function problem(kind: ProblemKind, details: Details = {}): Problem {
  return { kind, code: `VLD_${CODES[kind]}`, ...finding(sentences.problems[kind], details) };
}

export function warning(kind: WarningKind, details: Details = {}): Warning {
  return { kind, ...finding(sentences.warnings[kind], details) };
}

function finding(sentence: string, details: Details): Finding {
  const { turn, option } = details;
  const shown = turn === undefined ? details : { ...details, turn: turn + 1 };
  const values = Object.fromEntries(Object.entries(shown).map(([key, value]) => [key, excerpt(String(value))]));
  return {
    message: sentence.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? ''),
    values,
    ...(turn !== undefined && { turn }),
    ...(option !== undefined && { option }),
  };
}

/** Keeps a sentence to one readable line, whatever was typed. */
function excerpt(text: string): string {
  return (text.length > 120 ? `${text.slice(0, 40)}…` : text).replace(/\p{Cc}/gu, ' ');
}
