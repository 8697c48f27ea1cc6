import { useFresh } from "../../api/useFresh";
import { cardLanguage } from "../../i18n/language";
import type { DailyView } from "../../protocol";
import { Icon } from "../../ui/Icon";
import { askDaily } from "../daily/calendar";
import { t } from "./strings";

/** How today's card stands. Until the server has said, it is only a link. */
export function DailyLink() {
  const lang = cardLanguage();
  const { view } = useFresh(lang, () => askDaily<DailyView>(lang));
  const streak = view?.record.streak;
  return (
    <a class={view?.outcome ? "home-daily card row" : "home-daily card row waiting"} href="daily">
      <Icon name={view?.outcome === "solved" ? "check" : "calendar"} />
      <span class="grow">
        <b class="display">{t.daily.title}</b> <small>{view && stateOf(view)}</small>
      </span>
      {streak ? <span class="tag">{t.daily.streak(streak)}</span> : null}
    </a>
  );
}

function stateOf({ outcome, shown, answers }: DailyView): string {
  if (outcome) return outcome === "solved" ? t.daily.solved(shown) : t.daily.lost;
  return shown > 1 || answers.length ? t.daily.begun(shown) : t.daily.fresh;
}
