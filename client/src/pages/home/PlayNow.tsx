import { useState } from "preact/hooks";
import { useTask } from "../../api/hooks";
import { navigate } from "../../browser/address";
import { getName } from "../../browser/identity";
import { load, save } from "../../browser/storage";
import { DEFAULT_GAME, GAMES, gameOf } from "../../games";
import { CARD_LANGUAGES, cardLanguage, regionFor } from "../../i18n/language";
import { STRENGTHS, type Strength } from "../../table/bots";
import { CreateKey } from "../../table/setup/CreateKey";
import { GamePicker } from "../../table/setup/GamePicker";
import { t as setup } from "../../table/setup/strings";
import { sit, useRetryId } from "../../table/sit";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { common } from "../../ui/common";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { t } from "./strings";

/** Straight into a game: alone against bots, or with whoever else is looking. */
export function PlayNow({ way, onClose }: { way: "solo" | "quick"; onClose: () => void }) {
  const [game, setGame] = useState(DEFAULT_GAME);
  const [lang, setLang] = useState<string>(cardLanguage());
  const [name, setName] = useState(getName);
  const [strength, setStrength] = useState(() => load<Strength>("strength", "normal"));
  const { run, busy, error } = useTask();
  const id = useRetryId([game, lang, name, strength]);

  function start(event: Event) {
    event.preventDefault();
    save("strength", strength);
    run(async () => {
      const { code } =
        way === "quick"
          ? await sit("quick-play", { game, lang, name, id })
          : await sit(
              "tables",
              {
                game,
                lang,
                name: name.trim() || t.nameless,
                id,
                solo: true,
                strength,
                options: { ...gameOf(game).solo, region: regionFor(lang) },
              },
              Boolean(name.trim()),
            );
      navigate(`t/${code}`);
    });
  }

  const dock = (
    <Button kind="main" type="submit" form="play-now" disabled={busy}>
      {way === "solo" ? t.playBots : t.findTable}
    </Button>
  );
  return (
    <Sheet title={t[way]} onClose={onClose} dock={dock}>
      <form id="play-now" class="stack" onSubmit={start}>
        <GamePicker games={GAMES} game={game} onGame={setGame} />
        {way === "solo" && (
          <Choice
            label={t.difficulty}
            value={strength}
            onValue={setStrength}
            options={STRENGTHS.map((level) => [level, t.strength[level]])}
          />
        )}
        <Field
          label={common.yourName}
          autocomplete="nickname"
          placeholder={way === "solo" ? t.nameless : undefined}
          value={name}
          onValue={setName}
          error={error && explain(error)}
        />
        <CreateKey />
        <Choice label={setup.cardsIn} value={lang} onValue={setLang} options={CARD_LANGUAGES} />
      </form>
    </Sheet>
  );
}
