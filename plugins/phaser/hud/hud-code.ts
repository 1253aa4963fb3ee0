// All that reads and shows HUDs. A bundled game fetches it with its first widget file.
export { Fonts } from './fonts.js';
export { ShownHuds } from './shown-huds.js';
export { WidgetFile } from './widget-file.js';
