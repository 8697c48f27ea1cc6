import { useState } from "preact/hooks";
import { type ApiError, api, request } from "../../../api/api";
import { saveFile } from "../../../browser/files/download";
import { forgetMe } from "../../../browser/identity";
import type { Me } from "../../../protocol";
import { Avatar } from "../../../ui/Avatar";
import { Button } from "../../../ui/Button";
import { explain } from "../../../ui/refusals";
import { toast } from "../../../ui/toast";
import { Devices } from "./Devices";
import { t } from "./strings";
import { useForms } from "./useForms";

type Props = { me: Me; profiles: boolean; onChange: () => void };

export function Profile({ me: { name }, profiles, onChange }: Props) {
  const [changes, setChanges] = useState(0);
  const { open, sheet } = useForms({
    signedIn: Boolean(name),
    onChange() {
      setChanges(changes + 1);
      onChange();
    },
  });
  async function signOut() {
    try {
      await api("sessions/current", { method: "DELETE", once: true });
    } catch (error) {
      if ((error as ApiError).code !== "bad_key") return toast(explain(error), "bad");
    }
    forgetMe();
    onChange();
  }
  return (
    <>
      {name && (
        <>
          <section class="me-who card framed stack">
            <div class="row">
              <Avatar player={{ id: name, name }} />
              <div class="grow">
                <h2>{name}</h2>
                <p class="hint">{t.signedIn}</p>
              </div>
            </div>
            <Button icon="leave" onClick={signOut}>
              {t.signOut}
            </Button>
          </section>
          <Devices key={changes} />
          <section class="stack tight">
            <h2>{t.password}</h2>
            <Button icon="lock" onClick={() => open("changePassword")}>
              {t.changePassword}
            </Button>
            <Button icon="undo" onClick={() => open("newCode")}>
              {t.newCode}
            </Button>
          </section>
        </>
      )}
      {!name && profiles && (
        <section class="card framed stack">
          <h2>{t.guest}</h2>
          <p>{t.guestWhy}</p>
          <Button kind="main" onClick={() => open("signUp")}>
            {t.signUp}
          </Button>
          <Button onClick={() => open("signIn")}>{t.signIn}</Button>
        </section>
      )}
      <section class="stack tight">
        <h2>{t.data}</h2>
        <Button icon="download" onClick={() => download().catch((error) => toast(explain(error), "bad"))}>
          {t.export}
        </Button>
        <Button kind="danger" icon="warn" onClick={() => open("erase")}>
          {t.erase}
        </Button>
      </section>
      {sheet}
    </>
  );
}

/** A plain link could not send the key. */
async function download() {
  saveFile(await (await request("me/export", { once: true })).blob(), "pistas.json");
}
