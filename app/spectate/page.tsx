// Captains Mode's address for its lobby.
export { default, generateMetadata } from '../drafts/page';
