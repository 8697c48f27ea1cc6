// This worker only opens a table when its notification is tapped. It caches nothing and sees no request.
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
