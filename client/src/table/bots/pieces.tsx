import "./bots.css";
import { useApi } from "../../api/hooks";
import english from "../../i18n/en/table/bots";
import { strings } from "../../i18n/strings";
import type { Cast, Character, PlayerView, Reason } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Choice } from "../../ui/Choice";

const t = strings(english, import.meta.glob("/src/i18n/*/table/bots.ts", { eager: true }));

const LONGEST_QUOTE = 48;

const named = (fields: Character["strong"]) => fields.map((field) => t.field[field]).join(", ");

/** What a bot knows well and badly, and its temper. */
export function Traits({ character: { strong, weak, temper } }: { character: Character }) {
  return (
    <span class="traits">
      <span class="traits-strong">{t.strong(named(strong))}</span> <span>{t.weak(named(weak))}</span>{" "}
      <span>{t.temper[temper]}</span>
    </span>
  );
}

/** The bots among these players, for someone who aims a clue or picks a team. */
export function BotList({ players }: { players: readonly PlayerView[] }) {
  return (
    <ul class="bot-list card" aria-label={t.whatTheyKnow}>
      {players.map(
        (player) =>
          player.character && (
            <li key={player.id}>
              <Avatar player={player} />
              <span>
                <b>{player.name}</b> <Traits character={player.character} />
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

type Picking = { seated: readonly PlayerView[]; value?: Character["id"]; onValue: (id: Character["id"]) => void };

export function CastPicker({ seated, value, onValue }: Picking) {
  const cast = useApi<Cast>("bots").data?.characters ?? [];
  const free = cast.filter(({ id }) => !seated.some(({ character }) => character?.id === id));
  const chosen = free.find(({ id }) => id === value);
  const face = (character: Character) => (
    <>
      <Avatar player={{ id: `p${cast.indexOf(character)}`, name: character.name, character }} /> {character.name}
    </>
  );
  return free.length ? (
    <div class="cast stack tight">
      <Choice
        look="chips"
        label={t.who}
        value={value}
        onValue={(id) => id && onValue(id)}
        options={free.map((each) => [each.id, face(each)])}
      />
      <p class="hint" role="status">
        {chosen ? <Traits character={chosen} /> : t.anyone}
      </p>
    </div>
  ) : null;
}

/** A bot's own line on what led it to its guess. */
export function Why({ reason: { clue, link, field }, clues }: { reason: Reason; clues: readonly string[] }) {
  const text = clue === null ? "" : (clues[clue] ?? "");
  const quote = text.length > LONGEST_QUOTE ? text.slice(0, LONGEST_QUOTE).replace(/\s+\S*$/, "…") : text;
  const line = !quote ? t.blind : link ? t.recalled(quote, link) : t.followed(quote);
  return <small class="why">{field ? `${line} ${t.myField[field]}` : line}</small>;
}
