/** The preset that another was forked from. */
export interface ForkCredit {
  name: string;
  author: string | null;
  /** The code of the version that was copied. Absent where a link would give an unlisted preset away. */
  code?: string;
}
