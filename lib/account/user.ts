/** What the rest of the site may know of an account. */
export interface User {
  id: string;
  name: string;
}
