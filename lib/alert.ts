/** Captains Mode's names for them. */
export const ALERT_TONES = ['dark', 'success', 'info', 'warning', 'danger'] as const;

export interface Alert {
  id: string;
  tone: (typeof ALERT_TONES)[number];
  title: string | null;
  /** Made from Markdown, with no tag or link of the author's that could run a script. */
  html: string;
  closable: boolean;
}
