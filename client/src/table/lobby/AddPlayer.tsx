import { useState } from "preact/hooks";
import { useTask } from "../../api/hooks";
import english from "../../i18n/en/table/seating";
import { strings } from "../../i18n/strings";
import type { Character } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { common } from "../../ui/common";
import { Field } from "../../ui/Field";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { CastPicker, STRENGTHS, type Strength } from "../bots";
import type { Seat } from "../contract/game";
import type { Team } from "../pieces/sides";
import { t as words } from "./strings";

const t = strings(english, import.meta.glob("/src/i18n/*/table/seating.ts", { eager: true }));

export function AddBot({ seat }: { seat: Seat }) {
  const { table } = seat;
  const { teams } = seat.game;
  const [open, setOpen] = useState(false);
  const [strength, setStrength] = useState<Strength>("normal");
  const [team, setTeam] = useState<Team | null>(null);
  const [character, setCharacter] = useState<Character["id"]>();
  const add = (replace?: string) => {
    setOpen(false);
    setCharacter(undefined);
    seat.send({ type: "add_bot", strength, team, replace, character });
  };
  const dock = (
    <Button kind="main" onClick={() => add()}>
      {t.seatBot}
    </Button>
  );
  return (
    <>
      <Button small icon="bot" onClick={() => setOpen(true)}>
        {t.addBot}
      </Button>
      {open && (
        <Sheet title={t.addBot} onClose={() => setOpen(false)} dock={dock}>
          <CastPicker seated={table.players} value={character} onValue={setCharacter} />
          <Choice
            label={t.botStrength}
            hint={t.botsAreFair}
            value={strength}
            onValue={setStrength}
            options={STRENGTHS.map((level) => [level, words.strength[level]])}
          />
          {teams.length > 0 && (
            <Choice<Team | null>
              label={words.team}
              value={team}
              onValue={setTeam}
              options={[[null, t.smallerTeam], ...teams.map((side) => [side, common[side]] as const)]}
            />
          )}
          {Object.keys(table.former ?? {}).map((id) => (
            <Button key={id} onClick={() => add(id)}>
              {t.standIn(seat.name(id))}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}

export function AddSeat({ seat }: { seat: Seat }) {
  const [open, setOpen] = useState(false);
  const [name, setName] = useState("");
  const [via, setVia] = useState(seat.you?.id);
  const { run, busy, error } = useTask();
  const devices = seat.table.players.filter((player) => !player.bot && !player.via);
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      await seat.attempt({ type: "add_seat", name, via });
      setName("");
      setOpen(false);
    });
  };
  return (
    <>
      <Button small icon="person" onClick={() => setOpen(true)}>
        {t.addSeat}
      </Button>
      {open && (
        <Sheet title={t.addSeat} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={submit}>
            <Field
              autofocus
              label={t.theirName}
              hint={t.addSeatWhy}
              value={name}
              onValue={setName}
              error={error && explain(error)}
            />
            {devices.length > 1 && (
              <Choice
                look="chips"
                label={t.whosePhone}
                value={via}
                onValue={setVia}
                options={devices.map((player) => [player.id, player.name])}
              />
            )}
            <Button kind="main" type="submit" disabled={busy}>
              {t.seatThem}
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
