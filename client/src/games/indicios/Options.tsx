import english from "../../i18n/en/games/indicios/options";
import { strings } from "../../i18n/strings";
import type { IndiciosOptions } from "../../protocol";
import type { OptionsProps } from "../../table/contract/game";
import { Choice, Switch } from "../../ui/Choice";
import { t as words } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/games/indicios/options.ts", { eager: true }));

const GOALS = [20, 50, 100, 200, 400, 1000];
const POINTS_A_MINUTE = 5;

export function Length({ options: { goal }, onChange }: OptionsProps<IndiciosOptions>) {
  const goals = [...new Set([...GOALS, goal])].sort((a, b) => a - b);
  return (
    <Choice
      label={t.goal}
      hint={t.goalWhy(Math.floor(goal / POINTS_A_MINUTE))}
      value={goal}
      onValue={(points) => onChange({ goal: points })}
      options={goals.map((points) => [points, points])}
    />
  );
}

export function Options({ options, onChange }: OptionsProps<IndiciosOptions>) {
  return (
    <>
      <Switch
        label={words.spoken}
        hint={t.spokenWhy}
        checked={options.spoken}
        onValue={(spoken) => onChange(spoken ? { spoken, public: false, pace: 0 } : { spoken })}
      />
      {!options.spoken && !options.public && (
        <Choice
          label={words.captains}
          hint={t.captainsWhy}
          value={options.captains}
          onValue={(captains) => onChange({ captains })}
          options={[
            [null, t.bigTeams],
            [true, t.always],
            [false, t.never],
          ]}
        />
      )}
    </>
  );
}
