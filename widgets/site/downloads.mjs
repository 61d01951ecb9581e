/** A downloaded chapter links back to this site, whose address the build could not know. */

import { saveAs } from "../transfer.mjs";
import { ROOT } from "./addresses.mjs";

/** As gaolkit.panels.display.standalone.LOCAL_SITE. */
const LOCAL_SITE = "http://127.0.0.1:8028/";

for (const link of document.querySelectorAll('a[download][href$=".ipynb"]')) {
  const { href, pathname } = /** @type {HTMLAnchorElement} */ (link);
  link.addEventListener("click", async (click) => {
    click.preventDefault();
    const response = await fetch(href).catch(() => null);
    if (!response?.ok) return location.assign(href); // the browser says what is wrong
    const chapter = (await response.text()).replaceAll(LOCAL_SITE, () => ROOT.href);
    saveAs(decodeURIComponent(pathname.replace(/.*\//, "")), chapter);
  });
}
