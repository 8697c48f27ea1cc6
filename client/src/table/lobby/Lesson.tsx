import "./lobby.css";
import type { Game } from "../contract/game";
import { t } from "./strings";

/** A game in three pictures. */
export function Lesson({ game: { lesson, words } }: { game: Game }) {
  return (
    <ol class="lesson" aria-label={t.howToPlay}>
      {lesson?.map((picture, at) => (
        <li key={picture} class="card" style={{ "--turn": at }}>
          <img src={picture} alt="" />
          {words.lesson?.[at]}
        </li>
      ))}
    </ol>
  );
}
