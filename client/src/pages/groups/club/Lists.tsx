import { useState } from "preact/hooks";
import type { Member, RecordBook } from "../../../protocol";
import type { Seat } from "../../../table/contract/game";
import { PlayerSheet } from "../../../table/lobby/PlayerSheet";
import { useOwnDecks } from "../../../table/setup/decks";
import { Avatar } from "../../../ui/Avatar";
import { Button, IconButton } from "../../../ui/Button";
import { t } from "./strings";

type Props = { seat: Seat; book: RecordBook };

/** Each member, with the reader's record against them. */
export function Members({ seat, book }: Props) {
  const [chosen, choose] = useState<string | null>(null);
  const subject = seat.table.players.find(({ id }) => id === chosen);
  const record = ({ id, ahead, level, behind }: Member) =>
    id === book.you ? t.you : ahead + level + behind ? t.versus(ahead, level, behind) : t.neverMet;
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{t.members}</h2>
      <ul class="list card">
        {book.members.map((member) => (
          <li key={member.id}>
            <button type="button" class="group-member row grow" onClick={() => choose(member.id)}>
              <Avatar player={member} />
              <span class="group-lines grow">
                <b class="clip" translate={false}>
                  {member.name}
                </b>
                <small class="hint">{record(member)}</small>
              </span>
              {member.id === book.host && <span class="tag">{t.host}</span>}
            </button>
          </li>
        ))}
      </ul>
      {subject && <PlayerSheet seat={seat} player={{ ...subject, team: null }} onClose={() => choose(null)} />}
    </section>
  );
}

export function Decks({ seat: { send }, book }: Props) {
  const unshared = useOwnDecks().filter(({ id }) => !book.decks.some((deck) => deck.id === id));
  return (
    <section class="stack tight">
      <h2 class="eyebrow">{t.decks}</h2>
      {book.decks.length === 0 ? (
        <p class="hint">{t.noDecks}</p>
      ) : (
        <ul class="list card">
          {book.decks.map(({ id, name }) => (
            <li key={id}>
              <a class="grow clip" href={`decks/${id}`}>
                {name}
              </a>
              {book.you === book.host && (
                <IconButton
                  icon="close"
                  label={t.unshare(name)}
                  onClick={() => send({ type: "share_deck", deck: id, shared: false })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {unshared.map(({ id, name }) => (
        <Button key={id} small icon="plus" onClick={() => send({ type: "share_deck", deck: id })}>
          {t.share(name)}
        </Button>
      ))}
    </section>
  );
}
