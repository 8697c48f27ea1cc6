import { useEffect } from "preact/hooks";
import "./setup.css";
import { useServer } from "../../api/server";
import type { KnownDeck } from "../../browser/identity";
import { duration } from "../../i18n/format";
import type { DeckView } from "../../protocol";
import { Choice, Switch } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { type Games, PRESETS } from "../contract/game";
import { Categories, DeckChoice, Region } from "./Cards";
import { GamePicker } from "./GamePicker";
import { madePublic, type Options, type Plan, presetOf, settled, withGame, withOptions, withPreset } from "./plan";
import { t } from "./strings";
import { t as facts } from "./summary";

const CLOCKS = [0, 30, 45, 60, 90, 120];
const PACES = [0, 3600, 8 * 3600, 86_400, 3 * 86_400];
const PRESET_ICONS = { family: "people", kids: "bulb", video: "tv", classroom: "pencil", book: "book" } as const;

type Props = {
  games: Games;
  plan: Plan;
  onPlan: (plan: Plan) => void;
  /** The host's own decks. */
  decks: readonly KnownDeck[];
  /** The chosen deck, once there is a table to ask. */
  dealt?: DeckView;
};

/** Everything that can be chosen about a game: a few things up front, and the rest behind them. */
export function Setup({ games, plan, onPlan, decks, dealt }: Props) {
  const { options } = plan;
  const game = games[plan.game];
  const server = useServer();
  const preset = presetOf(games, plan);
  const replan = (next: Plan) => onPlan(settled(games, next));
  const change = (changes: Partial<Options>) => replan(withOptions(plan, changes));
  const cards = { plan, onPlan: replan, dealt };

  useEffect(() => {
    // One that fails says so when it is drawn.
    void Promise.allSettled(
      Object.values(games).flatMap(({ Length, Options }) => [Length.preload?.(), Options.preload?.()]),
    );
  }, []);
  return (
    <>
      <GamePicker games={games} game={plan.game} onGame={(name) => replan(withGame(games, plan, name))} />
      <div class="presets">
        <Choice
          look="tiles"
          label={t.preset}
          hint={preset ? t.presetWhy[preset] : t.custom}
          value={preset}
          onValue={(name) => name && replan(withPreset(games, plan, name))}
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
      <DeckChoice {...cards} decks={decks} />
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
            label={facts.strict}
            hint={t.strictWhy}
            checked={options.strict_spelling}
            onValue={(on) => change({ strict_spelling: on })}
          />
          <Switch label={t.chat} checked={options.chat} onValue={(chat) => change({ chat })} />
          {server?.public_play && (
            <Switch
              label={facts.public}
              hint={t.publicWhy}
              checked={options.public}
              onValue={(on) => (on ? replan(madePublic(games, plan)) : change({ public: false }))}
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
          <Region {...cards} />
          <Categories {...cards} />
        </div>
      </details>
    </>
  );
}

const including = (values: number[], value: number) => [...new Set([...values, value])].sort((a, b) => a - b);
