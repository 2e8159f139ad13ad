import type { Body } from './format/scenario-file';
import { Stance } from './format/setup-records';
import { toBytes, toTerminatedBytes } from './format/text';
import { GAIA, type Scenario } from './scenario';

/** The editor's "None" personality, which leaves its units alone. */
const IDLE_AI = {
  name: toBytes('NoneAi'),
  type: 2,
  rules: toBytes('(defconst the-maze 0)\r\n(defrule(true)=>(disable-self))'),
};

const AiStance = { gaia: 0, self: 1, ally: 2, enemy: 4 } as const;

/** The file states most facts about a player in two or three places, which must agree. */
export function withPlayers(blank: Body, { players, map }: Scenario): Body {
  const isComputer = (slot: number): boolean => players[slot]?.human === false;
  const isAlly = (slot: number, other: number): boolean => players[slot]?.allies.includes(other) ?? false;
  const colourOf = (slot: number): number => players[slot]?.colour ?? slot;
  const civilisationOf = (slot: number): string => players[slot]?.civilisation ?? 'RANDOM-CIV';
  const owners = [...blank.objects.unitsByOwner.keys()];
  const centre = Math.floor(map.size / 2);

  const aiStance = (slot: number, other: number): number => {
    if (other === GAIA) return AiStance.gaia;
    if (other === slot + 1) return AiStance.self;
    return isAlly(slot, other) ? AiStance.ally : AiStance.enemy;
  };

  return {
    ...blank,
    setup: {
      ...blank.setup,
      playerNames: blank.setup.playerNames.map(({ length }, slot) => padName(players[slot]?.name ?? '', length)),
      slots: blank.setup.slots.map((stored, slot) => ({
        ...stored,
        active: Number(slot < players.length),
        human: Number(!isComputer(slot)),
        civilisation: toBytes(civilisationOf(slot)),
        architecture: toBytes(civilisationOf(slot)),
      })),
      lockCivilisation: blank.setup.lockCivilisation.map((_, slot) => Number(civilisationOf(slot) !== 'RANDOM-CIV')),
      lockPersonality: blank.setup.lockPersonality.map((_, slot) => Number(isComputer(slot))),
    },
    players: {
      ...blank.players,
      aiNames: blank.players.aiNames.map((name, slot) => (isComputer(slot) ? IDLE_AI.name : name)),
      aiScripts: blank.players.aiScripts.map((ai, slot) => (isComputer(slot) ? { ...ai, rules: IDLE_AI.rules } : ai)),
      aiTypes: blank.players.aiTypes.map((type, slot) => (isComputer(slot) ? IDLE_AI.type : type)),
      resources: blank.players.resources.map((stored, slot) => ({ ...stored, colour: colourOf(slot) })),
    },
    diplomacy: {
      ...blank.diplomacy,
      stances: blank.diplomacy.stances.map((row, slot) =>
        row.map((stance, otherSlot) => (isAlly(slot, otherSlot + 1) ? Stance.ally : stance)),
      ),
    },
    map: { ...blank.map, startViews: blank.map.startViews.map((unset, owner) => players[owner - 1]?.view ?? unset) },
    objects: {
      ...blank.objects,
      details: blank.objects.details.map((stored, slot) => ({
        ...stored,
        name: toTerminatedBytes('Scenario Editor Phantom'),
        editorCamera: [centre, centre],
        oldStartView: [centre, centre],
        stances: owners.map((other) => (other === slot + 1 || isAlly(slot, other) ? Stance.ally : Stance.enemy)),
        aiStances: owners.map((other) => aiStance(slot, other)),
        colour: colourOf(slot),
      })),
    },
  };
}

/** Cuts a long name between characters, and always leaves room for the NUL. */
function padName(name: string, length: number): Uint8Array {
  const padded = new Uint8Array(length);
  new TextEncoder().encodeInto(name, padded.subarray(0, -1));
  return padded;
}
