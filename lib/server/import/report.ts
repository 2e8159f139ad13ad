import { isAppError } from '@/lib/app-error';

export type Kind = 'presets' | 'drafts' | 'featured' | 'alerts';

/** `present`: it was there already, and is the same. */
export type Outcome = 'added' | 'present' | 'refused';

export type Totals = Record<Kind, Record<Outcome, number>>;

/** A file that was not taken, or a note on one. `path` starts in the imported folder. */
export interface Finding {
  level: 'refused' | 'note';
  path: string;
  message: string;
}

export interface ReportListener {
  onFinding?: (finding: Finding) => void;
  /** Called after each batch. */
  onProgress?: (kind: Kind, files: number) => void;
}

/** Findings are passed on and not kept, as there can be one for every file. */
export class Report {
  readonly totals: Totals = { presets: none(), drafts: none(), featured: none(), alerts: none() };

  constructor(private readonly listener: ReportListener) {}

  count(kind: Kind, outcome: 'added' | 'present'): void {
    this.totals[kind][outcome]++;
  }

  refuse(kind: Kind, path: string, message: string): void {
    this.totals[kind].refused++;
    this.listener.onFinding?.({ level: 'refused', path, message });
  }

  note(path: string, message: string): void {
    this.listener.onFinding?.({ level: 'note', path, message });
  }

  /** Gives what `read` does, or refuses the file for the `AppError` that it throws. */
  attempt<T>(kind: Kind, path: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!isAppError(error)) throw error;
      this.refuse(kind, path, error.message);
      return undefined;
    }
  }

  progress(kind: Kind): void {
    const { added, present, refused } = this.totals[kind];
    this.listener.onProgress?.(kind, added + present + refused);
  }
}

function none(): Record<Outcome, number> {
  return { added: 0, present: 0, refused: 0 };
}
