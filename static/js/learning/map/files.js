/** Maps' files, each fetched when it is first shown and then shared by the page's maps. */

/** @typedef {import("./types.js").World} World */

/** Every live question has a file of its own, so old ones are let go. */
const KEPT = 8;
/** @type {Map<string, Promise<World>>} */
const fetched = new Map();

/** @param {string} path Under static/, where files are named by their content, unless it begins with a slash. */
export const staticAddress = (path) => new URL(path.startsWith("/") ? path : `../../../${path}`, import.meta.url).href;

/** @param {string} address */
export async function fetchJson(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.json();
}

/** @param {string} address @returns {Promise<World>} */
export function fetchMap(address) {
  const file = fetched.get(address) ?? fetchJson(address);
  fetched.set(address, file);
  file.catch(() => fetched.delete(address));
  for (const old of [...fetched.keys()].slice(0, -KEPT)) fetched.delete(old);
  return file;
}
