export type { Paths } from './paths.js';
