import type { Visibility } from '@/lib/library/details';
import type { Limited } from '@/lib/rate-limits';

/** What the editor and the import page send to the server. */
export interface SaveRequest {
  /** The preset as Captains Mode JSON. */
  json: string;
  /** The preset to add a version to, and the version that the edit began from. Absent for a new preset. */
  target?: { id: string; version: number };
  /** Left out, a new preset is unlisted and an edited one stays as it is. */
  visibility?: Visibility;
  /** The id or version code of the preset that a new one was copied from, which is credited on its page. */
  forkOf?: string;
}

export type SaveOutcome =
  | { ok: true; id: string }
  | { ok: false; refusal: 'signed-out' | 'not-found' | 'invalid' }
  | { ok: false; refusal: 'rate-limited'; limited: Limited }
  | { ok: false; refusal: 'changed-elsewhere'; version: number };

export type SavePreset = (request: SaveRequest) => Promise<SaveOutcome>;
