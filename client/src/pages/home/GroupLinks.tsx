import { api } from "../../api/api";
import { useFresh } from "../../api/useFresh";
import type { MyGroups } from "../../protocol";
import { LinkButton } from "../../ui/Button";
import { t } from "./strings";

const MOST = 2;

/** The visitor's groups, those with a table open first. */
export function GroupLinks() {
  const groups = useFresh("groups", () => api<MyGroups>("me/groups")).view?.groups ?? [];
  return groups.slice(0, MOST).map(({ code, name, tables }) => (
    <LinkButton key={code} kind={tables ? "good" : "plain"} icon="people" href={`g/${code}`}>
      <span class="clip">{tables ? t.playingNow(name || code) : name || code}</span>
    </LinkButton>
  ));
}
