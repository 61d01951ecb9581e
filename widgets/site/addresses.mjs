/** Where things are. The site works under any path, so all is relative to this file. */

/** The folder of this release's front end, engine and first answers. */
export const LIVE = new URL("../", import.meta.url);
export const ROOT = new URL("../../", LIVE);
