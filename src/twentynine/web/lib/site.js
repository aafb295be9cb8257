// Where this page came from: a server or a static host, and at which address.

export const isStatic = document.documentElement.dataset.host === "static";
export const siteRoot = new URL("../../", import.meta.url);
