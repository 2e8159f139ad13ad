'use server';

import { readText } from '@/lib/account/form-state';
import { ADMIN_LIMITS, DONE, textProblem, type Outcome } from '@/lib/admin/problem';
import { HIDEABLE, readTarget, type HideableKind, type Target } from '@/lib/admin/target';
import { ALERT_TONES } from '@/lib/alert';
import { currentSession } from '@/lib/server/accounts/current-user';
import { liftSuspension, suspendAccount } from '@/lib/server/admin/accounts';
import { adminAction } from '@/lib/server/admin/admin-action';
import { featurePreset, moveFeatured, unfeaturePreset } from '@/lib/server/admin/featured';
import { hide, show } from '@/lib/server/admin/hiding';
import { endMaintenance, startMaintenance } from '@/lib/server/admin/maintenance';
import { closeReport } from '@/lib/server/admin/reports';
import { makeResetLink } from '@/lib/server/admin/reset-link';
import { addAlert, removeAlert } from '@/lib/server/alerts/alerts';
import { services } from '@/lib/server/services';

const idIn = (form: FormData): string => readText(form, 'id');

export const publishAlert = adminAction(async (db, admin, form) => {
  const [title, markdown] = [readText(form, 'title').trim(), readText(form, 'markdown')];
  const problem = title.length > ADMIN_LIMITS.maxTitle ? 'title-too-long' : textProblem(markdown);
  if (problem) return { problem };
  const tone = ALERT_TONES.find((known) => known === form.get('tone')) ?? 'info';
  await addAlert(db, { title: title || null, markdown, tone, closable: form.has('closable') }, admin);
  return DONE;
});

export const withdrawAlert = adminAction(async (db, admin, form) =>
  (await removeAlert(db, idIn(form), admin)) ? DONE : { problem: 'not-found' },
);

export const feature = adminAction((db, admin, form) => featurePreset(db, admin, readText(form, 'code')));

export const unfeature = adminAction((db, admin, form) => unfeaturePreset(db, admin, idIn(form)));

export const move = adminAction((db, admin, form) =>
  moveFeatured(db, admin, idIn(form), form.get('way') === 'up' ? -1 : 1),
);

export const switchMaintenance = adminAction((db, admin, form) =>
  form.get('to') === 'on' ? startMaintenance(db, admin, readText(form, 'note')) : endMaintenance(db, admin),
);

async function changeHiding(form: FormData, act: (target: Target<HideableKind>) => Promise<Outcome>): Promise<Outcome> {
  const target = readTarget(HIDEABLE, Object.fromEntries(form));
  if (!target) return { problem: 'not-found' };
  const outcome = await act(target);
  const { hidden, tournaments } = services();
  await hidden.refresh();
  if (target.kind === 'tournament') tournaments.announce({ tournamentId: target.id, matchIds: [] });
  return outcome;
}

export const hideThing = adminAction((db, admin, form) =>
  changeHiding(form, (target) => hide(db, admin, target, readText(form, 'reason'))),
);

export const showThing = adminAction((db, admin, form) => changeHiding(form, (target) => show(db, admin, target)));

export const settleReport = adminAction((db, admin, form) =>
  closeReport(db, admin, Number(idIn(form)), form.get('status') === 'resolved' ? 'resolved' : 'dismissed'),
);

export const suspend = adminAction((db, admin, form) =>
  suspendAccount(db, admin, idIn(form), readText(form, 'reason')),
);

export const lift = adminAction((db, admin, form) => liftSuspension(db, admin, idIn(form)));

/** It gives an account away, and so needs more than a browser that was left signed in. */
export const issueResetLink = adminAction(async (db, admin, form) =>
  (await currentSession())?.fresh
    ? makeResetLink(db, admin, idIn(form), services().settings.publicUrl)
    : { problem: 'stale' },
);
