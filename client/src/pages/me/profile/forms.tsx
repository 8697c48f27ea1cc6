import { api } from "../../../api/api";
import { endedSession } from "../../../api/session";
import { forgetMe, getName, keyAfterErasure, randomId, setKey, setName } from "../../../browser/identity";
import type { RecoveryCode, SignedIn } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { toast } from "../../../ui/toast";
import { watchTurns } from "../../turns/start";
import type { Form, Question } from "./FormSheet";
import { t } from "./strings";

export type FormName = "signUp" | "signIn" | "recover" | "changePassword" | "newCode" | "erase";

type Page = {
  signedIn: boolean;
  typedName?: string;
  open: (form: FormName, typedName?: string) => void;
  done: (recoveryCode?: string | null) => void;
};

export function forms({ signedIn, typedName, open, done }: Page): Record<FormName, Form> {
  const name: Question = { field: "name", label: t.name, autocomplete: "username", value: typedName };
  const password: Question = { field: "password", label: t.password, autocomplete: "current-password" };
  const fresh: Question = { ...password, label: t.newPassword, autocomplete: "new-password", hint: t.passwordWhy };

  const enter = (path: string) => async (body: object) => {
    // An ended session's key would be refused, and has nothing for the profile to adopt.
    const headers = endedSession.get() ? { "Pistas-Key": randomId() } : undefined;
    const session = await api<SignedIn>(path, { body, headers });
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
      why: endedSession.get() ? undefined : t.signInWhy,
      questions: [name, password],
      send: enter("sessions"),
      extra: (answers) => (
        <Button small kind="quiet" onClick={() => open("recover", answers.name)}>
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
        await api("me/password", { body, once: true });
        toast(t.changed);
        done();
      },
    },
    newCode: {
      title: t.newCode,
      why: t.newCodeWhy,
      questions: [password],
      send: async (body) => done((await api<RecoveryCode>("me/recovery-code", { body, once: true })).recovery_code),
    },
    erase: {
      title: t.erase,
      why: t.eraseWhy,
      danger: true,
      questions: signedIn ? [password] : [],
      async send(body) {
        await api("me", { method: "DELETE", body, once: true });
        forgetMe(keyAfterErasure());
        toast(t.erased);
        done();
      },
    },
  };
}
