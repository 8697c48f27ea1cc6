import { useEffect, useRef } from "preact/hooks";
import { useTask } from "../../api/hooks";
import type { ChatLine, ReactMove } from "../../protocol";
import { IconButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Empty } from "../../ui/Empty";
import { Field } from "../../ui/Field";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { useDraft } from "../drafts";
import { type Team, teamName } from "../pieces/sides";
import { holdEnterWhileComposing } from "../play/Composer";
import { t } from "./strings";

const EMOJI: ReactMove["emoji"][] = ["👏", "😂", "🤔", "😮", "😭", "❤️"];

type Props = { seat: Seat; lines: ChatLine[]; team: Team | null; onClose: () => void };

export function ChatSheet({ seat, lines, team, onClose }: Props) {
  const { table, you, can, send } = seat;
  const draft = useDraft(`${table.code}:chat`);
  // It is kept as the draft is, or a line begun for the team would go to everyone after a reload.
  const audience = useDraft(`${table.code}:chat-to`);
  const toTeam = audience.text === team;
  const { run, busy } = useTask();
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    log.current?.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [lines[lines.length - 1]?.seq]);

  const submit = (event: Event) => {
    event.preventDefault();
    const { text } = draft;
    if (text.trim()) run(async () => (await send({ type: "chat", text, team: toTeam })) && draft.spend(text));
  };
  const react = (emoji: ReactMove["emoji"]) => {
    onClose();
    send({ type: "react", emoji });
  };

  const dock = can("chat") && (
    <>
      <div class="emoji row even">
        {EMOJI.map((emoji) => (
          <button key={emoji} type="button" onClick={() => react(emoji)}>
            {emoji}
          </button>
        ))}
      </div>
      {team && (
        <Choice
          bare
          label={t.to}
          value={toTeam}
          onValue={(on) => audience.write(on ? team : "")}
          options={[
            [false, t.everyone],
            [true, t.myTeam],
          ]}
        />
      )}
      <form class="chat-form row" onSubmit={submit}>
        <Field
          bare
          label={t.message}
          placeholder={t.message}
          value={draft.text}
          onValue={draft.write}
          maxLength={300}
          enterkeyhint="send"
          onKeyDown={holdEnterWhileComposing}
        />
        <IconButton type="submit" icon="send" label={t.send} disabled={busy} />
      </form>
    </>
  );
  return (
    <Sheet title={t.chat} onClose={onClose} dock={dock}>
      {lines.length === 0 && <Empty>{t.empty}</Empty>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={log} class="chat-lines stack tight" role="log" aria-label={t.chat} tabIndex={0}>
        {lines.map((line) => (
          <p key={line.seq} class={`${line.player === you?.id ? "mine" : ""} ${line.team ? `tint-${line.team}` : ""}`}>
            <small>
              {[line.name, line.team && teamName(line.team), line.held && t.held].filter(Boolean).join(" · ")}
            </small>
            {line.text}
          </p>
        ))}
      </div>
    </Sheet>
  );
}
