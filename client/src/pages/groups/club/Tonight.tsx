import { useState } from "preact/hooks";
import { api } from "../../../api/api";
import { useTask } from "../../../api/hooks";
import { navigate } from "../../../browser/address";
import { randomId, setToken } from "../../../browser/identity";
import type { ConfigureMove, GameName, RecordBook } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { noteDeckChosen } from "../../../table/setup/decks";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { Notice } from "../../../ui/Empty";
import { explain } from "../../../ui/refusals";
import { Sheet } from "../../../ui/Sheet";
import { t } from "./strings";

const A_DAY = 86_400;

type Props = { seat: Seat; token: string; book: RecordBook; onClose: () => void };

/** Opens a table for the club. Its lobby has the rest of the options. */
export function Tonight({ seat, token, book, onClose }: Props) {
  const { table, games } = seat;
  const [game, setGame] = useState(table.game);
  const [pace, setPace] = useState(0);
  const [deck, setDeck] = useState<string | null>(null);
  const { run, busy, error } = useTask();

  async function open() {
    await seat.attempt({ type: "open_table" });
    const { tables } = await api<RecordBook>(`tables/${table.code}/group`, { token });
    const code = tables.find(({ seats }) => seats[0]?.id === book.you)?.code;
    if (!code) return onClose();
    const lang = book.decks.find(({ id }) => id === deck)?.lang;
    const options = { ...games[game].presets.family, pace };
    const body: ConfigureMove = { type: "configure", id: randomId(), game, lang, deck, options };
    setToken(code, token);
    noteDeckChosen(code, deck);
    await api(`tables/${code}/moves`, { token, body });
    navigate(`t/${code}`);
  }
  const dock = (
    <>
      {error && <Notice tone="bad">{explain(error)}</Notice>}
      <Button kind="main" disabled={busy} onClick={() => run(open)}>
        {t.open}
      </Button>
    </>
  );
  return (
    <Sheet title={t.tonight} onClose={onClose} dock={dock}>
      <Choice
        label={t.game}
        value={game}
        onValue={setGame}
        options={(Object.keys(games) as GameName[]).map((name) => [name, games[name].words.name])}
      />
      <Choice
        label={t.pace}
        hint={pace ? t.byTurnsWhy : undefined}
        value={pace}
        onValue={setPace}
        options={[
          [0, t.live],
          [A_DAY, t.byTurns],
        ]}
      />
      {book.decks.length > 0 && (
        <Choice<string | null>
          label={t.deck}
          look="chips"
          value={deck}
          onValue={setDeck}
          options={[[null, t.builtIn], ...book.decks.map(({ id, name }) => [id, name] as const)]}
        />
      )}
      <p class="hint">{t.openWhy}</p>
    </Sheet>
  );
}
