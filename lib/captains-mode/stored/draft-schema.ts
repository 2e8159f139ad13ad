import { z } from 'zod';
import { CHOICE_ACTIONS, type Action, type Party } from '@/lib/preset/preset';
import { isJsonObject, listOf } from '../preset-schema';
import { FROM_OLD_ACTION, FROM_OLD_ROLE, TO_OLD_ACTION } from '../vocabulary';

/** An event of any generation. It does not say which turn it belongs to. */
export interface StoredEvent {
  owner: Party;
  executor: Party;
  action: Action;
  offset?: number | null;
  choice?: { option: string; random: boolean };
}

const YEAR_MS = 365 * 24 * 3600 * 1000;

const party = z.enum(['HOST', 'GUEST', 'NONE']).transform((role) => FROM_OLD_ROLE[role]);

/** An offset that is out of all reason counts as missing. */
const offset = z
  .number()
  .transform((ms) => (ms >= 0 && ms < YEAR_MS ? Math.round(ms) : null))
  .nullish();

const choiceFields = { player: party, executingPlayer: party.nullish(), actionType: z.enum(CHOICE_ACTIONS), offset };

function choiceOf(event: z.infer<z.ZodObject<typeof choiceFields>>, option: string, random: boolean): StoredEvent {
  const { player, executingPlayer, actionType: action, offset } = event;
  return { owner: player, executor: executingPlayer ?? player, action, offset, choice: { option, random } };
}

const choice = z
  .object({ ...choiceFields, chosenOptionId: z.string(), isRandomlyChosen: z.boolean().nullish() })
  .transform((event) => choiceOf(event, event.chosenOptionId, event.isRandomlyChosen ?? false));

/** Until about May 2021. */
const legacyChoice = z
  .object({ ...choiceFields, civilisation: z.object({ name: z.string(), isRandomlyChosenCiv: z.boolean().nullish() }) })
  .transform((event) => choiceOf(event, event.civilisation.name, event.civilisation.isRandomlyChosenCiv ?? false));

const control = z
  .object({ action: z.enum(TO_OLD_ACTION).exclude(['pick', 'ban', 'snipe', 'steal']), offset })
  .transform(({ action, offset }): StoredEvent => {
    return { owner: 'none', executor: 'none', action: FROM_OLD_ACTION[action], offset };
  });

function schemaFor(event: unknown): z.ZodType<StoredEvent> {
  if (!isJsonObject(event) || 'chosenOptionId' in event) return choice;
  if ('civilisation' in event) return legacyChoice;
  return 'actionType' in event ? choice : control;
}

// A union would say only that the event is none of the three.
const event = z.unknown().transform((json, context) => {
  const parsed = schemaFor(json).safeParse(json, { reportInput: true });
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues) context.addIssue({ ...issue });
  return z.NEVER;
});

/** Captains Mode stored whatever a client sent as its name. */
const name = z
  .union([z.string(), z.number().transform(String)])
  .nullable()
  .catch(null);

export const storedDraftSchema = z.object({
  preset: z.looseObject({}),
  events: listOf(event),
  nameHost: name,
  nameGuest: name,
  startTimestamp: z.number().nullish(),
  fixedNames: z.boolean().nullish(),
  private: z.boolean().nullish(),
});
