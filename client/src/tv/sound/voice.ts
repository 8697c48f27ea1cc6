/** Clues read aloud by the browser. */
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../protocol";
import { inRound } from "../../table/pieces/phases";

const canSpeak = "speechSynthesis" in window;

/** The tag of a voice for this language, if the browser has one: the viewer's own kind, es-MX rather than es, first. */
export function useVoiceFor(lang: string): string | undefined {
  const [, look] = useState(0);
  useEffect(() => {
    if (!canSpeak) return;
    speechSynthesis.onvoiceschanged = () => look((times) => times + 1);
    return () => {
      speechSynthesis.onvoiceschanged = null;
    };
  }, []);
  // Android writes es_MX.
  const tags = (canSpeak ? speechSynthesis.getVoices() : []).map((voice) => voice.lang.replace("_", "-"));
  const fitting = tags.filter((tag) => tag.split("-")[0] === lang);
  return navigator.languages.find((tag) => fitting.includes(tag)) ?? fitting[0];
}

/** Reads the newest clue. A newer one cuts it short, so the voice never lags behind. */
export function useVoice(table: Table, voice: string | undefined) {
  const clue = inRound(table) ? table.clues[table.clues.length - 1] : undefined;
  useEffect(() => {
    if (!voice || !clue) return;
    const speech = new SpeechSynthesisUtterance(clue);
    speech.lang = voice;
    speechSynthesis.speak(speech);
    return () => speechSynthesis.cancel();
  }, [voice, clue]);
}
