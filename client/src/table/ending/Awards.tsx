import "./ending.css";
import type { Award } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import type { Seat } from "../contract/game";
import { sideOf } from "../pieces/sides";
import { t } from "./strings";

const MEDALS = import.meta.glob<string>("./medals/*.svg", { eager: true, import: "default" });

/** A game may give an award that has no medal or words of its own yet. */
export const medalOf = (kind: string) => MEDALS[`./medals/${kind}.svg`] ?? MEDALS["./medals/bold.svg"];
export const titleOf = (kind: string) => t.title[kind] ?? kind;
export const featOf = ({ kind, count, answer = "" }: Award) => t.feat[kind]?.(count, answer) ?? answer;

export function Awards({ awards, seat: { people, name } }: { awards: readonly Award[]; seat: Seat }) {
  return (
    <ul class="awards" aria-label={t.awards}>
      {awards.map((award, at) => (
        <li key={award.kind} class="card row" style={{ "--turn": at }}>
          <img src={medalOf(award.kind)} alt="" />
          <p class="grow">
            <span class="display">
              <span>{titleOf(award.kind)}:</span> {name(award.side)}
            </span>
            <small>{featOf(award)}</small>
          </p>
          <Avatar player={sideOf(award.side, people)} />
        </li>
      ))}
    </ul>
  );
}
