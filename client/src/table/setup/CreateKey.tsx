import { useState } from "preact/hooks";
import { useServer } from "../../api/server";
import { getCreateKey, setCreateKey } from "../../browser/identity";
import { Field } from "../../ui/Field";
import { t } from "./strings";

/** Shows only on a server that asks for a key. `api` sends what is typed here. */
export function CreateKey() {
  const [key, setKey] = useState(getCreateKey);
  if (!useServer()?.needs_create_key) return null;
  const keep = (typed: string) => {
    setCreateKey(typed.trim());
    setKey(typed);
  };
  return <Field type="password" label={t.createKey} hint={t.createKeyWhy} value={key} onValue={keep} />;
}
