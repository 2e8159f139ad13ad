import type { User } from '../account/user';

/** Each has a sentence under `admin.acts` in the messages. */
export type ActType =
  | 'admin-made'
  | 'admin-revoked'
  | 'suspended'
  | 'suspension-lifted'
  | 'reset-link-made'
  | 'alert-added'
  | 'alert-removed'
  | 'featured'
  | 'featured-moved'
  | 'unfeatured'
  | 'option-added'
  | 'option-pictured'
  | 'option-retired'
  | 'option-restored'
  | 'maintenance-on'
  | 'maintenance-off'
  | 'hidden'
  | 'shown'
  | 'report-resolved'
  | 'report-dismissed';

export type Actor = User | 'command-line';

export interface Act {
  type: ActType;
  /** What was acted on, by name. */
  subject?: string;
  /** Such as the reason. Never a secret. */
  detail?: string;
}

export interface LoggedAct extends Required<Act> {
  id: number;
  at: Date;
  /** Null for the command line. */
  actorName: string | null;
}
