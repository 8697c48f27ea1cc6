import { api } from "../../../api/api";
import { getName, setDecks, setKey, setName } from "../../../browser/identity";
import { save } from "../../../browser/storage";
import { turns } from "../../../browser/turns";
import type { RecoveryCode, SignedIn } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import { watchTurns } from "../../turns/start";
import type { Form, Question } from "./FormSheet";
import { t } from "./strings";

export type FormName = "signUp" | "signIn" | "recover" | "changePassword" | "newCode" | "erase";

type Page = { signedIn: boolean; open: (form: FormName) => void; done: (recoveryCode?: string | null) => void };

/** The browser becomes a new guest, with none of the last person's seats. */
export function forgetMe() {
  setKey(null);
  for (const held of ["name", "seats", "byTurns", "told"]) save(held, null);
  turns.set(0);
}

export function forms({ signedIn, open, done }: Page): Record<FormName, Form> {
  const name: Question = { field: "name", label: t.name, autocomplete: "username" };
  const password: Question = { field: "password", label: t.password, autocomplete: "current-password" };
  const fresh: Question = { ...password, label: t.newPassword, autocomplete: "new-password", hint: t.passwordWhy };

  const enter = (path: string) => async (body: object) => {
    const session = await api<SignedIn>(path, { body });
    setKey(session.key);
    if (!getName()) setName(session.name);
    watchTurns();
    done(session.recovery_code);
  };
  return {
    signUp: {
      title: t.signUp,
      questions: [
        { ...name, hint: t.nameWhy, value: getName() },
        { ...fresh, label: t.password },
      ],
      send: enter("profiles"),
    },
    signIn: {
      title: t.signIn,
      why: t.signInWhy,
      questions: [name, password],
      send: enter("sessions"),
      extra: (
        <Button small kind="quiet" onClick={() => open("recover")}>
          {t.forgot}
        </Button>
      ),
    },
    recover: {
      title: t.recover,
      questions: [name, { field: "recovery_code", label: t.code, autocomplete: "off" }, fresh],
      send: enter("recoveries"),
    },
    changePassword: {
      title: t.changePassword,
      why: t.changePasswordWhy,
      questions: [
        { ...password, label: t.currentPassword },
        { ...fresh, field: "new_password" },
      ],
      async send(body) {
        await api("me/password", { body });
        toast(t.changed);
        done();
      },
    },
    newCode: {
      title: t.newCode,
      why: t.newCodeWhy,
      questions: [password],
      send: async (body) => done((await api<RecoveryCode>("me/recovery-code", { body })).recovery_code),
    },
    erase: {
      title: t.erase,
      why: t.eraseWhy,
      danger: true,
      questions: signedIn ? [password] : [],
      async send(body) {
        await api("me", { method: "DELETE", body });
        forgetMe();
        setDecks([]);
        toast(t.erased);
        done();
      },
    },
  };
}
