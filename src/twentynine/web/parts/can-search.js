// Whether the coach and the stronger bots are on offer.

import { hasDevice } from "../host/hosts.js";

/** A server may have been installed without its compiled kernel. The device always has it. */
export const canSearch = () => hasDevice() || !("noSearch" in document.documentElement.dataset);
