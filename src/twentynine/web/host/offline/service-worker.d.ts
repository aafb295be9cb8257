// What sw.js uses of its global scope. TypeScript's own "webworker" library cannot be loaded
// beside "dom", since it changes the page's types.

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Extendable;
  activate: Extendable;
  message: Extendable & { data: unknown; ports: MessagePort[]; source: { id: string } };
  fetch: Extendable & {
    request: Request;
    resultingClientId: string;
    respondWith(response: Promise<Response>): void;
  };
}

export interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}
