import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { api } from "../../../api/api";
import { useTask } from "../../../api/hooks";
import { navigate } from "../../../browser/address";
import { getToken, setToken } from "../../../browser/identity";
import type { Ticket } from "../../../protocol";
import { Loading } from "../../../ui/Empty";

type Props = { code: string; children: (token: string) => ComponentChildren };

/** Finds the seat that this browser or its profile has in a group. Anyone else is sent to join it. */
export function Member({ code, children }: Props) {
  const token = getToken(code);
  const { run } = useTask();
  useEffect(() => {
    if (token) return;
    run(() =>
      api<Ticket>(`tables/${code}/tokens`, { method: "POST" }).then(
        (ticket) => setToken(code, ticket.token),
        () => navigate(`t/${code}`, { replace: true }),
      ),
    );
  }, [code]);
  return token ? children(token) : <Loading />;
}
