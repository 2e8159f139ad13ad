/** What the editor and the import page send to the server. */
export interface SaveRequest {
  /** The preset as Captains Mode JSON. */
  json: string;
  /** The preset to add a version to, and the version that the edit began from. Absent for a new preset. */
  target?: { id: string; version: number };
}

export type SaveOutcome =
  | { ok: true; id: string }
  | { ok: false; refusal: 'signed-out' | 'not-found' | 'invalid' }
  | { ok: false; refusal: 'changed-elsewhere'; version: number };

export type SavePreset = (request: SaveRequest) => Promise<SaveOutcome>;
