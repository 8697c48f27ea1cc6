import type { BreadcrumbsOptions } from "../../protocol";
import type { OptionsProps } from "../../table/contract/game";
import { Choice, Switch } from "../../ui/Choice";
import { t } from "./strings";

export function Length({ options, onChange }: OptionsProps<BreadcrumbsOptions>) {
  return (
    <Choice
      label={t.length}
      hint={options.variant === "box" ? t.toTenWhy : t.turnEachWhy}
      value={options.variant}
      onValue={(variant) => onChange({ variant })}
      options={[
        ["standard", t.turnEach],
        ["box", t.toTen],
      ]}
    />
  );
}

export function Options({ options, onChange }: OptionsProps<BreadcrumbsOptions>) {
  return (
    <>
      <Switch
        label={t.byClue}
        hint={t.byClueWhy}
        checked={options.ranking === "clue"}
        onValue={(on) => onChange({ ranking: on ? "clue" : "order" })}
      />
      <Switch
        label={t.openTarget}
        hint={t.openTargetWhy}
        checked={options.open_target}
        onValue={(on) => onChange({ open_target: on })}
      />
      <Switch
        label={t.blind}
        hint={t.blindWhy}
        checked={options.blind_cluegiver}
        onValue={(on) => onChange({ blind_cluegiver: on })}
      />
    </>
  );
}
