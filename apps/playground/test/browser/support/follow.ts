/** Follows a link as the page would. In Firefox, `page.goto` can miss a change of fragment that the page rewrites. */
export const follow = (page, path) => page.evaluate((href) => location.assign(href), new URL(path, page.url()).href);
