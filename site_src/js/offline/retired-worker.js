// Takes the service worker's place under `boonbook serve`, where a copy saved earlier would hide every edit.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.registration.unregister()));
