// This worker shows notifications and opens their tables. It caches nothing and sees no request, so every page and
// script comes from the server as it is now.
addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, page, tag } = event.data.json();
  const urlOf = (path) => new URL(path, registration.scope).href;
  const options = { body, tag, renotify: true, icon: urlOf("icon-192.png"), data: urlOf(page) };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(url) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === new URL(url).pathname);
  return open ? open.focus() : clients.openWindow(url);
}
