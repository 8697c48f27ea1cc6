/** Which cards a table is dealt. */
import type { KnownDeck } from "../../browser/identity";
import { countryName } from "../../i18n/format";
import { CARD_LANGUAGES, regionFor } from "../../i18n/language";
import type { DeckView } from "../../protocol";
import { Chip, Choice } from "../../ui/Choice";
import { labelOf } from "./decks";
import { builtinsOf, hasLevels, isBuiltin, kindOf, type Plan, withDeck, withLanguage, withOptions } from "./plan";
import { t } from "./strings";
import { builtinName, t as facts } from "./summary";

const LEVELS = ["any", "easy", "normal", "hard"] as const;

/** `dealt` is the deck as the table sees it, once there is a table to ask. */
type Props = { plan: Plan; onPlan: (plan: Plan) => void; dealt?: DeckView };

export function DeckChoice({ plan, onPlan, decks }: Props & { decks: readonly KnownDeck[] }) {
  const { level } = plan.options;
  return (
    <>
      <Choice
        label={t.cardsIn}
        value={plan.lang}
        onValue={(lang) => onPlan(withLanguage(plan, lang))}
        options={CARD_LANGUAGES}
      />
      <Choice<string | null>
        look="chips"
        label={t.deck}
        hint={isBuiltin(plan) ? t.deckWhy[kindOf(plan.deck)] : undefined}
        value={plan.deck}
        onValue={(id) => onPlan(withDeck(plan, id, decks.find((deck) => deck.id === id)?.lang))}
        options={[
          ...[null, ...builtinsOf(plan.lang)].map((id) => [id, builtinName(id)] as const),
          ...decks.map((deck) => [deck.id, labelOf(deck, decks)] as const),
        ]}
      />
      {hasLevels(plan) && (
        <Choice
          label={t.level}
          value={level}
          onValue={(chosen) => onPlan(withOptions(plan, { level: chosen }))}
          options={LEVELS.map((name) => [name, facts.levels[name]])}
        />
      )}
    </>
  );
}

export function Region({ plan, onPlan, dealt }: Props) {
  const { region } = plan.options;
  const countries = [...new Set([...(dealt?.regions ?? []), regionFor(plan.lang), region])]
    .filter(Boolean)
    .map((code) => [code, countryName(code)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  if (!isBuiltin(plan) || !countries.length) return null;
  return (
    <Choice<string>
      look="chips"
      label={t.region}
      hint={t.regionWhy}
      value={region}
      onValue={(code) => onPlan(withOptions(plan, { region: code }))}
      options={[["", t.anywhere], ...countries]}
    />
  );
}

export function Categories({ plan, onPlan, dealt }: Props) {
  const chosen = plan.options.categories;
  if (!dealt || (Object.keys(dealt.categories).length < 2 && !chosen.length)) return null;
  const choose = (categories: string[]) => onPlan(withOptions(plan, { categories }));
  // One that has gone from the deck stays on show for as long as it is chosen, so that it can be let go.
  const names = [...new Set([...Object.keys(dealt.categories), ...chosen])];
  return (
    <fieldset class="field">
      <legend class="label">{t.categories}</legend>
      <div class="chips">
        <Chip label={t.all} checked={!chosen.length} onValue={() => choose([])} />
        {names.map((name) => (
          <Chip
            key={name}
            label={`${name} · ${dealt.categories[name] ?? 0}`}
            checked={chosen.includes(name)}
            onValue={(on) => choose(on ? [...chosen, name] : chosen.filter((other) => other !== name))}
          />
        ))}
      </div>
      {dealt.unlisted > 0 && <p class="hint">{t.unlisted(dealt.unlisted)}</p>}
    </fieldset>
  );
}
