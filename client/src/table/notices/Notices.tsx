import { useEffect, useState } from "preact/hooks";
import { signal } from "../../browser/signal";
import { language } from "../../i18n/language";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Choice";
import { Notice } from "../../ui/Empty";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import type { Seat } from "../contract/game";
import { t } from "./strings";
import * as notices from "./subscription";
import { useLooking } from "./useLooking";

/** What is being asked for, while the browser and the server see to it. */
const changing = signal<{ to: boolean | null }>({ to: null });
const redraw = () => changing.set({ ...changing.get() });

async function change(to: boolean) {
  changing.set({ to });
  await (to ? notices.turnOn() : notices.turnOff());
  if (changing.get().to === to) changing.set({ to: null });
}

function useChoice() {
  const lang = language.use();
  useEffect(() => void notices.keepSubscribed().then(redraw), [lang]);
  return changing.use().to;
}

/** At a table by turns. It asks only while the player is waiting for the others. */
export function TurnNotices({ seat: { table, actors }, token }: { seat: Seat; token: string | null }) {
  const over = table.phase === "over";
  const awaited = table.phase !== "lobby" && actors.some(({ id }) => table.awaited.includes(id));
  useLooking(table.code, token, awaited || over ? `${table.prompt} ${table.phase}` : null);
  return <Offer question={t.offerTurns} hidden={awaited || over || Boolean(table.vote)} />;
}

/** At a club's own page. `seq` is that of its room. */
export function ClubNotices({ code, token, seq }: { code: string; token: string; seq: number }) {
  useLooking(code, token, seq);
  return <Offer question={t.offerClub} />;
}

/** A browser is asked once, whatever it answers. */
function Offer({ question, hidden }: { question: string; hidden?: boolean }) {
  const asked = useChoice() !== null;
  const [how, setHow] = useState(false);
  const possible = notices.mustInstall() || (notices.canNotify() && !notices.isBlocked());
  if (hidden || asked || !possible || !notices.isUndecided()) return null;
  async function accept() {
    if (notices.mustInstall()) return setHow(true);
    await change(true);
    toast(notices.isPushed() ? t.on : notices.notifies() ? t.onlyInATab : t.notAllowed);
  }
  function decline() {
    notices.decline();
    redraw();
  }
  return (
    <aside class="motion" aria-label={t.label}>
      <p class="grow">{question}</p>
      <Button small kind="good" onClick={accept}>
        {t.accept}
      </Button>
      <Button small onClick={decline}>
        {t.decline}
      </Button>
      {how && (
        <Sheet title={t.install} onClose={decline}>
          <p>{t.installWhy}</p>
          {t.installSteps.map((step, at) => (
            <p key={step}>
              <b>{at + 1}.</b> {step}
            </p>
          ))}
        </Sheet>
      )}
    </aside>
  );
}

export function NoticeSwitch() {
  const to = useChoice();
  if (notices.mustInstall()) return <Notice icon="phone">{[t.installWhy, ...t.installSteps].join(" ")}</Notice>;
  if (!notices.canNotify()) return null;
  const blocked = notices.isBlocked();
  const inATab = to === null && notices.notifies() && !notices.isPushed();
  const hint = blocked ? t.blocked : inATab ? t.onlyInATab : t.why;
  return <Switch label={t.label} hint={hint} disabled={blocked} checked={to ?? notices.notifies()} onValue={change} />;
}
