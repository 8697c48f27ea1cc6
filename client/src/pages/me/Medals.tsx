import { useApi } from "../../api/hooks";
import type { KeptAwards } from "../../protocol";
import { medalOf, titleOf } from "../../table/ending/Awards";
import { t } from "../../table/ending/strings";

export function Medals() {
  const awards = useApi<KeptAwards>("me/awards").data?.awards;
  return awards?.length ? (
    <section class="stack tight">
      <h2>{t.awards}</h2>
      <ul class="awards">
        {awards.map(({ kind, times }) => (
          <li key={kind} class="card row">
            <img src={medalOf(kind)} alt="" />
            <span class="grow display">{titleOf(kind)}</span>
            <span class="display">×{times}</span>
          </li>
        ))}
      </ul>
    </section>
  ) : null;
}
