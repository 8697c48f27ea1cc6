import "./setup.css";
import { useServer } from "../../api/server";
import { getDecks, type KnownDeck } from "../../browser/identity";
import { duration } from "../../i18n/format";
import { CARD_LANGUAGES } from "../../i18n/language";
import type { GameName, Table } from "../../protocol";
import { Chip, Choice, Switch } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import type { Game, Games } from "../contract/game";
import { PRESETS, type Preset } from "../contract/game";
import { GamePicker } from "./GamePicker";
import { t } from "./strings";

type Options = Table["options"];
export type Plan = { game: GameName; lang: string; deck: string | null; options: Options };

const CLOCKS = [0, 30, 45, 60, 90, 120];
const PACES = [0, 3600, 8 * 3600, 86_400, 3 * 86_400];
const PRESET_ICONS = { family: "people", video: "tv", classroom: "pencil", book: "book" } as const;

type Props = {
  games: Games;
  plan: Plan;
  onPlan: (plan: Plan) => void;
  /** The deck's categories and their sizes, once there is a table to ask. */
  categories?: Record<string, number>;
  extraDeck?: KnownDeck;
};

/** Everything that can be chosen about a game: a few things up front, and the rest behind them. */
export function Setup({ games, plan, onPlan, categories = {}, extraDeck }: Props) {
  const { options } = plan;
  const game = games[plan.game];
  const decks = [...getDecks(), ...(extraDeck ? [extraDeck] : [])];
  const server = useServer();
  const preset = PRESETS.find(
    (name) => JSON.stringify(sorted(withPreset(game, name, options))) === JSON.stringify(sorted(options)),
  );

  function change(changes: Partial<Options>, rest: Partial<Plan> = {}) {
    const next = { ...plan, ...rest, options: { ...(rest.options ?? options), ...changes } as Options };
    // The latest choice wins over an earlier one that the server would not take with it.
    if (changes.public)
      Object.assign(next, { deck: null }, plan.deck && { options: { ...next.options, categories: [] } });
    if (changes.public) next.options.clock ||= game.defaults.clock;
    if (next.deck || !next.options.clock) next.options.public = false;
    onPlan({ ...next, options: games[next.game].settle?.(next.options) ?? next.options });
  }
  const toggleCategory = (name: string, on: boolean) =>
    change({ categories: on ? [...options.categories, name] : options.categories.filter((other) => other !== name) });

  return (
    <>
      <GamePicker
        games={games}
        game={plan.game}
        onGame={(name) => change({}, { game: name, options: withPreset(games[name], preset ?? "book", options) })}
      />
      <div class="presets">
        <Choice
          look="tiles"
          label={t.preset}
          hint={preset ? t.presetWhy[preset] : t.custom}
          value={preset}
          onValue={(name) => name && change({}, { options: withPreset(game, name, options) })}
          options={PRESETS.map((name) => [
            name,
            <>
              <Icon name={PRESET_ICONS[name]} />
              {t.presets[name]}
            </>,
          ])}
        />
      </div>
      <game.Length options={options} onChange={change} />
      <Choice
        label={t.cardsIn}
        value={plan.lang}
        onValue={(lang) => change({ categories: [] }, { lang })}
        options={CARD_LANGUAGES}
      />
      {decks.length > 0 && (
        <Choice<string | null>
          look="chips"
          label={t.deck}
          value={plan.deck}
          onValue={(id) =>
            change({ categories: [] }, { deck: id, lang: decks.find((deck) => deck.id === id)?.lang ?? plan.lang })
          }
          options={[[null, t.builtIn], ...decks.map(({ id, name }) => [id, name] as const)]}
        />
      )}
      <details class="more">
        <summary>
          {t.more}
          <Icon name="down" />
        </summary>
        <div class="stack">
          <Choice
            label={game.words.clock}
            value={options.clock}
            onValue={(clock) => change({ clock })}
            options={including(CLOCKS, options.clock).map((n) => [n, n || t.off])}
          />
          <game.Options options={options} onChange={change} />
          <Switch
            label={t.strict}
            hint={t.strictWhy}
            checked={options.strict_spelling}
            onValue={(on) => change({ strict_spelling: on })}
          />
          <Switch label={t.chat} checked={options.chat} onValue={(chat) => change({ chat })} />
          {server?.public_play && (
            <Switch
              label={t.public}
              hint={t.publicWhy}
              checked={options.public}
              onValue={(on) => change({ public: on })}
            />
          )}
          <Choice
            look="chips"
            label={t.pace}
            hint={t.paceWhy}
            value={options.pace}
            onValue={(pace) => change({ pace })}
            options={including(PACES, options.pace).map((n) => [n, n ? duration(n) : t.live])}
          />
          {Object.keys(categories).length > 1 && (
            <fieldset class="field">
              <legend class="label">{t.categories}</legend>
              <div class="chips">
                <Chip label={t.all} checked={!options.categories.length} onValue={() => change({ categories: [] })} />
                {Object.entries(categories).map(([name, cards]) => (
                  <Chip
                    key={name}
                    label={`${name} · ${cards}`}
                    checked={options.categories.includes(name)}
                    onValue={(on) => toggleCategory(name, on)}
                  />
                ))}
              </div>
            </fieldset>
          )}
        </div>
      </details>
    </>
  );
}

/** A preset says how to play. Who may join, at what pace and with which cards stays as it was. */
function withPreset({ defaults, presets }: Game, preset: Preset, { public: open, pace, categories }: Options): Options {
  return { ...defaults, ...presets[preset], public: open, pace, categories } as Options;
}

const sorted = (options: Options) => Object.entries(options).sort();
const including = (values: number[], value: number) => [...new Set([...values, value])].sort((a, b) => a - b);
