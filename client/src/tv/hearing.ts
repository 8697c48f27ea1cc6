/** What the big screen plays and says, once it has been asked to. */
import { useEffect, useRef } from "preact/hooks";
import { useSecondsUntil } from "../api/time";
import type { Table } from "../protocol";
import { inRound } from "../table/pieces/phases";
import { play, type Sound } from "./sounds";
import type { Stage } from "./stage";

const TICKS = 5;
/** When the first card of a reveal lands face up. */
const FLIP_MS = 450;

export const canSpeak = "speechSynthesis" in window;

export function useSounds(stage: Stage, table: Table, on: boolean, beat: number) {
  const last = useRef(table);
  useEffect(() => {
    const sound = soundOf(stage, last.current, table);
    last.current = table;
    if (on && sound) play(sound);
  }, [table]);

  const guesses = table.phase === "reveal" ? table.reveal?.guesses : undefined;
  useEffect(() => {
    if (!on || !guesses) return;
    // With nothing to turn over one by one, one sound tells the outcome.
    const verdicts = beat && guesses.length ? guesses : [{ right: guesses.some(({ right }) => right) }];
    const timers = verdicts.map(({ right }, at) =>
      setTimeout(() => play(right ? "right" : "wrong"), FLIP_MS + (at + 1) * beat),
    );
    return () => timers.forEach(clearTimeout);
  }, [on, guesses?.map(({ right }) => right).join()]);

  const left = useSecondsUntil(on && inRound(table) ? table.deadline : null);
  useEffect(() => {
    if (left && left <= TICKS) play("tick");
  }, [left]);
}

function soundOf(stage: Stage, before: Table, now: Table): Sound | null {
  if (now.phase === "over") return before.phase !== "over" && now.winners.length ? "win" : null;
  if (now.players.length > before.players.length) return "join";
  if (now.vote && !before.vote) return "vote";
  if (!inRound(now)) return null;
  if (now.round !== before.round || now.game !== before.game) return "deal";
  return now.clues.length > before.clues.length ? "clue" : stage.sound(before, now);
}

/** Reads the newest clue, in the table's language. A newer one cuts it short, so the voice never lags behind. */
export function useVoice(table: Table, on: boolean) {
  const clue = inRound(table) ? table.clues[table.clues.length - 1] : undefined;
  useEffect(() => {
    if (!on || !clue) return;
    const speech = new SpeechSynthesisUtterance(clue);
    // The viewer's own kind of that language, if they have named one: es-MX rather than es.
    speech.lang = navigator.languages.find((tag) => tag.startsWith(`${table.lang}-`)) ?? table.lang;
    speechSynthesis.speak(speech);
    return () => speechSynthesis.cancel();
  }, [on, clue]);
}
