import { z } from 'zod';
import { draftSummary, newDraft, wholeDraft } from '@/lib/api/draft-schemas';
import { pageFrom, pageOf, paging } from '@/lib/api/paging';
import { keptBy } from '@/lib/draft/holdings';
import { secretLink } from '@/lib/draft/link';
import { draftOrder } from '@/lib/draft/order';
import { refereeAct } from '@/lib/draft/requests';
import { summarise } from '@/lib/draft/summary';
import { messages } from '@/messages/en';
import { listDraftsOf, listFinishedDrafts } from '../drafts/list-drafts';
import { orderDraft } from '../drafts/order-draft';
import { newToken } from '../tokens';
import { ApiFailure, endpoint, needsToken, notFound, type Endpoint, statusOfRefusal } from './endpoint';

const group = 'Drafts';

export const DRAFT_ENDPOINTS: Endpoint[] = [
  endpoint({
    name: 'listDrafts',
    group,
    summary: 'Public drafts, live or finished, the latest first.',
    method: 'GET',
    path: '/drafts',
    query: z.object({
      state: z.enum(['finished', 'live']).default('finished'),
      presetId: z.string().max(100).optional().describe('Only the drafts with this preset’s rules.'),
      ...paging,
    }),
    reply: pageOf(draftSummary),
    async handle({ services: { db, lobby }, query: { state, presetId, limit, after } }) {
      if (state === 'finished') {
        return pageFrom((await listFinishedDrafts(db, { presetId }, { take: limit + 1, after })).map(summarise), limit);
      }
      // The draft that a page ended on may have finished since, so the cursor is a place in the order, not a draft.
      const placeOf = ({ createdAt, id }: { createdAt: number; id: string }): string => `${createdAt}-${id}`;
      const live = (await lobby.list()).live
        .filter((draft) => (!presetId || draft.presetId === presetId) && (!after || placeOf(draft) < after))
        .sort((a, b) => (placeOf(a) < placeOf(b) ? 1 : -1));
      const last = live.length > limit ? live[limit - 1] : undefined;
      return { items: live.slice(0, limit), next: last ? placeOf(last) : null };
    },
  }),

  endpoint({
    name: 'createDraft',
    group,
    summary: 'Creates a draft from a stored preset, and gives its links. With a token it is listed among your drafts.',
    method: 'POST',
    path: '/drafts',
    token: 'optional',
    body: draftOrder,
    reply: newDraft,
    status: 201,
    limit: 'drafts',
    async handle({ services: { db, drafts, settings }, body, user }) {
      const made = await orderDraft(db, body, user?.id);
      if (!made.ok) {
        const message = messages.draftSetup.errors[made.error].replace('{option}', () => made.option ?? '');
        throw new ApiFailure(statusOfRefusal(made.error), made.error, message);
      }
      const { draftId: id, invitations, refereeToken } = made;
      const secrets = { ...invitations, referee: refereeToken };
      const link = (role: keyof typeof secrets): string | undefined =>
        secrets[role] && settings.publicUrl + secretLink(id, role, secrets[role]);
      const { names } = summarise((await drafts.watch(id)) ?? notFound('draft'));
      const audience = `${settings.publicUrl}/draft/${id}`;
      return { id, names, links: { audience, host: link('host'), guest: link('guest'), referee: link('referee') } };
    },
  }),

  endpoint({
    name: 'getDraft',
    group,
    summary: 'A draft in any phase, as the audience sees it.',
    method: 'GET',
    path: '/drafts/{id}',
    reply: wholeDraft,
    async handle({ services, id }) {
      const view = (await services.drafts.watch(id)) ?? notFound('draft');
      return { ...view, keeps: { host: keptBy(view, 'host'), guest: keptBy(view, 'guest') }, now: Date.now() };
    },
  }),

  endpoint({
    name: 'refereeDraft',
    group,
    summary: 'Acts as the draft’s referee.',
    method: 'POST',
    path: '/drafts/{id}/referee',
    body: z.object({ refereeToken: z.string().max(200), act: refereeAct }),
    reply: z.object({ link: z.string().optional().describe('For a reissued seat.') }),
    async handle({ services, id, body: { refereeToken, act } }) {
      const visit = (await services.drafts.visit(id)) ?? notFound('draft');
      const invitation = newToken();
      const decision = await visit.asReferee(refereeToken, act, invitation).finally(() => visit.end());
      if (decision.ok) {
        return act.type === 'reissue'
          ? { link: services.settings.publicUrl + secretLink(id, act.side, invitation) }
          : {};
      }
      const { refusal } = decision;
      const status = refusal === 'not-referee' ? 403 : refusal === 'not-stored' ? 503 : 409;
      throw new ApiFailure(status, refusal, messages.draft.refusals[refusal]);
    },
  }),

  endpoint({
    name: 'listMyDrafts',
    group,
    summary: 'The drafts that you created or captained, private ones too.',
    method: 'GET',
    path: '/me/drafts',
    token: 'required',
    query: z.object(paging),
    reply: pageOf(draftSummary),
    async handle({ services, user, query: { limit, after } }) {
      const found = await listDraftsOf(services.db, (user ?? needsToken()).id, { take: limit + 1, after });
      return pageFrom(found.map(summarise), limit);
    },
  }),
];
