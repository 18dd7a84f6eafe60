// A site's service worker: it keeps the site's files on the device, so that the page needs no network.
// The build puts VERSION and FILES in front of this.

/* global VERSION, FILES */

const FOLDER = registration.scope; // other sites may share this host
const CACHE = `${FOLDER} ${VERSION}`;

async function keepTheFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "reload" })));
  await skipWaiting(); // a page that is open has all that it needs, and plays on
}

async function dropOlderVersions() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(`${FOLDER} `) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await cache.match(address, { ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepTheFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(FOLDER)) event.respondWith(answer(event.request));
});
