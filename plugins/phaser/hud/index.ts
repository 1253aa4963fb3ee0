export type { WidgetsPlugin } from './widgets-plugin.js';
