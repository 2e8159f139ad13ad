export { default } from '../tournament/layout';
