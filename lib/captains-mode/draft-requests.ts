import { z } from 'zod';
import { captainName, seatToken } from '@/lib/draft/requests';
import { CHOICE_ACTIONS } from '@/lib/preset/preset';

const role = z.enum(['HOST', 'GUEST', 'NONE', 'SPEC']);

/** `POST /api/draft/new`, apart from its preset. */
export const newDraftRequest = z.object({
  private: z.boolean().nullish(),
  participants: z.object({ host: captainName.nullish(), guest: captainName.nullish() }).nullish(),
});

export type NewDraftRequest = z.infer<typeof newDraftRequest>;

/** `seatToken` is our addition: with it a captain gets their seat back, hidden choices and all. */
export const setRoleRequest = z.object({ role, name: captainName.default(''), seatToken: seatToken.optional() });

export const setNameRequest = z.object({ name: captainName });

export const actRequest = z.object({
  player: role,
  executingPlayer: role,
  actionType: z.enum(CHOICE_ACTIONS),
  chosenOptionId: z.string(),
});

export type Act = z.infer<typeof actRequest>;
