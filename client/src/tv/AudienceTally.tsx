import type { Table } from "../protocol";
import { useAudience } from "../table/audience/useAudience";
import { Icon } from "../ui/Icon";
import { t } from "./strings";

/** How those who only watch did at this card, once the reveal has run its course. */
export function AudienceTally({ table }: { table: Table }) {
  const { audience, after } = useAudience(table);
  return audience?.guessed ? (
    <p class="tv-audience paper staged" style={{ "--turn": after }}>
      <Icon name="people" />
      {t.audience(audience.right, audience.guessed)}
    </p>
  ) : null;
}
