// What the bundler plugin's server and the pages say to each other.

/** Marks a page's request as one for a part of a level or a HUD. */
export const DEV_HEADER = 'x-levelkit';

/** An event of the server's stream: the URL paths, not encoded, of a file that has been saved, built or deleted. */
export type DevNews = readonly string[];
