// Captains Mode shows a preset at this address too.
export { default, generateMetadata } from '../page';
