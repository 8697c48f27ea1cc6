import english from "../../i18n/en/games/breadcrumbs/options";
import { strings } from "../../i18n/strings";
import type { BreadcrumbsOptions } from "../../protocol";
import type { OptionsProps } from "../../table/contract/game";
import { Choice, Switch } from "../../ui/Choice";
import { t as words } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/games/breadcrumbs/options.ts", { eager: true }));

export function Length({ options, onChange }: OptionsProps<BreadcrumbsOptions>) {
  return (
    <Choice
      label={t.length}
      hint={options.variant === "box" ? t.toTenWhy : t.turnEachWhy}
      value={options.variant}
      onValue={(variant) => onChange({ variant })}
      options={[
        ["standard", t.turnEach],
        ["box", words.toTen],
      ]}
    />
  );
}

export function Options({ options, onChange }: OptionsProps<BreadcrumbsOptions>) {
  return (
    <>
      <Switch
        label={words.byClue}
        hint={t.byClueWhy}
        checked={options.ranking === "clue"}
        onValue={(on) => onChange({ ranking: on ? "clue" : "order" })}
      />
      <Switch
        label={words.openTarget}
        hint={t.openTargetWhy}
        checked={options.open_target}
        onValue={(on) => onChange({ open_target: on })}
      />
      <Switch
        label={words.blind}
        hint={t.blindWhy}
        checked={options.blind_cluegiver}
        onValue={(on) => onChange({ blind_cluegiver: on })}
      />
    </>
  );
}
