/** Which sound goes with which moment. */
import { useEffect, useRef } from "preact/hooks";
import { useSecondsUntil } from "../../api/time";
import type { Table } from "../../protocol";
import { inRound } from "../../table/pieces/phases";
import type { Stage } from "../stage";
import { LAST_SECONDS } from "../Tension";
import { play, type Sound } from "./sounds";

const FINAL_SECONDS = 3;
/** How long after its turn a card lands face up. */
const FLIP_MS = 450;

export function useSounds(stage: Stage, table: Table, beat: number) {
  const last = useRef(table);
  useEffect(() => {
    const sound = soundOf(stage, last.current, table);
    last.current = table;
    if (sound) play(sound);
  }, [table]);

  const cues = table.phase === "reveal" ? stage.cues(table) : [];
  useEffect(() => {
    // With nothing to turn over one by one, one sound tells the outcome.
    const heard = beat ? cues : cues.slice(-1);
    const timers = heard.map(([turn, sound]) => setTimeout(() => play(sound), FLIP_MS + turn * beat));
    return () => timers.forEach(clearTimeout);
  }, [cues.join(), beat]);

  const left = useSecondsUntil(inRound(table) ? table.deadline : null);
  useEffect(() => {
    if (left && left <= LAST_SECONDS) play(left <= FINAL_SECONDS ? "alarm" : "heartbeat");
  }, [left]);
}

const laughs = ({ result }: Table) => Object.keys(result?.laughs ?? {}).length;

function soundOf(stage: Stage, before: Table, now: Table): Sound | null {
  if (now.phase === "over" && before.phase !== "over") return now.winners.length ? "win" : null;
  if (laughs(now) > laughs(before)) return "laugh";
  if (now.players.length > before.players.length) return "join";
  if (now.vote && !before.vote) return "vote";
  if (!inRound(now)) return null;
  if (now.deal !== before.deal) return "deal";
  return now.clues.length > before.clues.length ? "clue" : stage.sound(before, now);
}
