// Where this page came from: a server or a static host, at which address, and whose it is.

export const isStatic = document.documentElement.dataset.host === "static";
export const siteRoot = new URL("../../", import.meta.url);

/**
 * What the operator chose, from site/community.py.
 * @type {{
 *   title: string | null, contact: string | null, language: string | null, server: string | null,
 *   rules: Pick<import("../protocol.js").Settings, "preset" | "options"> | null,
 *   quickMatches: boolean, release: string
 * }}
 */
export const community = JSON.parse(document.getElementById("community")?.textContent ?? "{}");
