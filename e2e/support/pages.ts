import type { Sample } from '@/lib/server/sample/add-sample';

export interface Ids extends Sample {
  /** A draft that waits for its captains. */
  openDraft: string;
  /** A match that waits for a side. */
  nextMatch: string;
  /** A tournament that has not started. */
  newTournament: string;
  hiddenPreset: string;
}

/** The owner of the sample, who is also an administrator. */
export const OWNER = 'Sample keeper';

/**
 * The addresses that every-page.spec.ts opens, a test for each group; `:name` stands for that one of the `Ids`. A new page
 * needs a line here. Keep a group to about six.
 */
export const PAGES: Record<string, string[]> = {
  'the front': ['/', '/practice', '/mods', '/drafts', '/spectate', '/no-such-page'],
  'the long reads': ['/help', '/api', '/mods/tetris'],
  'the way in': [
    '/sign-in',
    '/sign-in/recover',
    '/sign-in/reset',
    '/sign-in/suspended',
    '/sign-up',
    '/report/draft/:draft',
  ],
  'the library': ['/presets', '/preset/:preset', '/preset/bo3_maps/new', '/preset/:preset/compare'],
  drafts: ['/draft/:draft', '/draft/:openDraft', '/spectate/:draft', '/match/new', '/match/:match'],
  'a tournament': [
    '/tournaments',
    '/tournament/:runningTournament',
    '/tournament/:finishedTournament',
    '/tournament/:runningTournament/rules',
    '/tournament/:runningTournament/statistics',
    '/tournament/:runningTournament/log',
  ],
  overlays: ['/overlay/draft/:draft', '/overlay/tournament/:runningTournament', '/overlay/match/:match/setup'],
};

/** As above, signed in as the `OWNER`. */
export const OWNERS_PAGES: Record<string, string[]> = {
  'the account': [
    '/account/recovery-code',
    '/account',
    '/account/hidden',
    `/user/${OWNER}`,
    '/drafts/mine',
    '/tournaments',
  ],
  'the editor': ['/preset/create', '/preset/import', '/preset/:preset/edit', '/preset/:preset/details'],
  'setting up': [
    '/tournaments/new',
    '/tournament/:newTournament',
    '/tournament/:newTournament/entrants',
    '/tournament/:newTournament/manage',
    '/tournament/:newTournament/discord',
  ],
  'running an event': [
    '/tournament/:runningTournament/board',
    '/tournament/:runningTournament/entrants',
    '/match/:match',
    '/match/:nextMatch',
  ],
  moderation: ['/admin', '/admin/reports', '/admin/hidden', '/admin/hidden/preset/:hiddenPreset', '/admin/accounts'],
  administration: ['/admin/alerts', '/admin/featured', '/admin/catalogue', '/admin/maintenance', '/admin/log'],
};
