import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { oldTurn } from '@/lib/captains-mode/testing/old-presets';

/** Writes files by their paths. Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(dir: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(dir, path), raw ? content : JSON.stringify(content));
  }
  return dir;
}

/** Five letters, and different for every number. */
export function letterId(number: number) {
  return [...number.toString(26).padStart(5, '0')]
    .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
    .join('');
}

const CIVILISATIONS =
  'Aztecs Berbers Britons Burmese Byzantines Celts Chinese Ethiopians Franks Goths Huns Incas Indians Italians Japanese Khmer Koreans Magyars Malay Malians'.split(
    ' ',
  );

/** Twenty turns, as long as a tournament's. */
const longPreset = (number: number) => ({
  name: `Cup ${number}`,
  presetId: letterId(number),
  encodedCivilisations: '7ffffffff',
  turns: CIVILISATIONS.map((_, turn) =>
    oldTurn(turn % 2 ? 'GUEST' : 'HOST', turn < 8 ? 'BAN' : 'PICK', { id: `turn-${number}-${turn}` }),
  ),
});

function longDraft(number: number, preset: ReturnType<typeof longPreset>) {
  const events = preset.turns.map(({ player, action }, turn) => ({
    player,
    executingPlayer: player,
    actionType: action.toLowerCase(),
    chosenOptionId: CIVILISATIONS[(turn + number) % CIVILISATIONS.length],
    isRandomlyChosen: false,
    offset: (turn + 1) * 7000 + (number % 1000),
  }));
  return { preset, events, nameHost: `Host ${number}`, nameGuest: `Guest ${number}`, startTimestamp: 0 };
}

/** A site whose drafts are dealt out evenly among its presets, each with its list of dates. */
export function writeLargeSite(dir: string, { presets, drafts }: { presets: number; drafts: number }) {
  for (let number = 0; number < presets; number++) {
    const preset = longPreset(number);
    const list = [];
    for (let draft = number; draft < drafts; draft += presets) {
      const draftId = letterId(draft);
      writeFiles(dir, { [`data/${draft % 10 ? '2023' : 'current'}/${draftId}.json`]: longDraft(draft, preset) });
      list.push({ draftId, host: `Host ${draft}`, guest: `Guest ${draft}`, ts: 1_600_000_000_000 + draft * 60_000 });
    }
    writeFiles(dir, { [`presets/${preset.presetId}.json`]: preset, [`presetdrafts/${preset.presetId}.json`]: list });
  }
  return dir;
}
