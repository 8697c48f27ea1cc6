/** Whether this browser is notified, and its Web Push subscription. Nothing subscribes until the player has asked. */
import { api } from "../../api/api";
import { urlOf } from "../../browser/address";
import { getKey } from "../../browser/identity";
import { load, save } from "../../browser/storage";
import { cardLanguage } from "../../i18n/language";
import type { PushStatus } from "../../protocol";

const ROUTE = "me/notifications";

/** `failed`: it was asked for, but the browser or the server would not, so only an open tab notifies. */
type Push = "on" | "failed" | "off";

/** A page on plain HTTP may not notify. */
export const canNotify = () => isSecureContext && "Notification" in window;
/** An iPhone notifies only for a site that is on its home screen. */
export const mustInstall = () => isSecureContext && !canNotify() && "standalone" in navigator && !navigator.standalone;
export const isBlocked = () => canNotify() && Notification.permission === "denied";
export const notifies = () => canNotify() && Notification.permission === "granted" && load("notify", true);

const chosen = () => load<Push | null>("push", null);
export const isPushed = () => notifies() && chosen() === "on";
export const isUndecided = () => chosen() === null && load("notify", true);
export const decline = () => save("push", "off");

export async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register(urlOf("notify.js"));
  return navigator.serviceWorker.ready;
}

export const workerIfAny = async () => navigator.serviceWorker?.getRegistration(urlOf("./"));

/** Call it straight from a tap, or the browser will not ask. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted") return decline();
  save("notify", true);
  save("push", "failed");
  savedAs = "";
  await keepSubscribed();
}

export async function turnOff() {
  save("notify", false);
  decline();
  // Either is enough: the server drops a subscription that its service no longer knows.
  await inTurn(() => Promise.allSettled([api(ROUTE, { method: "DELETE" }), unsubscribe()]));
}

let savedAs = "";
let last: Promise<unknown> = Promise.resolve();

/** A quick "off" must not be overtaken by the "on" before it. */
function inTurn(work: () => Promise<unknown>) {
  last = last.then(work);
  return last;
}

/** Once for each visit, player and language, since a subscription can lapse at either end. */
export const keepSubscribed = () =>
  inTurn(async () => {
    const wanted = () => notifies() && (chosen() ?? "off") !== "off";
    const now = `${getKey()} ${cardLanguage()}`;
    if (!wanted() || savedAs === now) return;
    const outcome = await subscribe().then(
      (): Push => "on",
      (error): Push | null => (error.passing ? null : "failed"),
    );
    if (!outcome || !wanted()) return;
    savedAs = now;
    save("push", outcome);
  });

async function subscribe() {
  const { server_key, subscribed } = await api<PushStatus>(ROUTE);
  const { pushManager } = await worker();
  // One that the server does not hold is dead, or was made for another player or another server's key.
  if (!subscribed) await unsubscribe();
  const key = atob(server_key.replace(/-/g, "+").replace(/_/g, "/"));
  const applicationServerKey = Uint8Array.from(key, (byte) => byte.charCodeAt(0));
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  await api(ROUTE, { method: "PUT", body: { ...subscription.toJSON(), lang: cardLanguage() }, once: true });
}

async function unsubscribe() {
  await (await (await workerIfAny())?.pushManager.getSubscription())?.unsubscribe();
}
