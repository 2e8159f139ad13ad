/** What the rest of the site may know of an account. */
export interface User {
  id: string;
  name: string;
}

/** What the account menu needs to know. */
export interface Standing {
  admin: boolean;
  /** Whether an administrator has hidden something of theirs. */
  hasHidden: boolean;
}
