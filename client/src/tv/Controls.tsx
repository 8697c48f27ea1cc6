import { useEffect, useState } from "preact/hooks";
import { load, save } from "../browser/storage";
import { languageName, nextLanguage, setLanguage } from "../i18n/language";
import type { Table } from "../protocol";
import { Icon } from "../ui/Icon";
import { useSounds } from "./sound/hearing";
import { canPlay, play, setAudible } from "./sound/sounds";
import { useVoice, useVoiceFor } from "./sound/voice";
import type { Stage } from "./stage";
import { t } from "./strings";

const LOUD = "M3 9h4l5-4v14l-5-4H3zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12";
const MUTE = "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6";
const VOICE = "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9v3M12 7.5v6M16 9v3";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** A browser allows sound only after a press, such as those that entered the table's code. */
const startsAloud = () => Boolean(navigator.userActivation?.hasBeenActive) && !load("muted", false);

/** The sound's switch is the one mute: it silences the voice too. */
export function Controls({ stage, table, beat }: { stage: Stage; table: Table; beat: number }) {
  const [sounds, setSounds] = useState(startsAloud);
  const [reading, setReading] = useState(() => load("readAloud", false));
  const voice = useVoiceFor(table.lang);
  const full = useFullScreen();
  const other = nextLanguage();
  useEffect(() => {
    setAudible(sounds);
    return () => setAudible(false);
  }, [sounds]);
  useSounds(stage, table, beat);
  useVoice(table, sounds && reading ? voice : undefined);

  function switchSounds(on: boolean) {
    setSounds(on);
    save("muted", !on);
    setAudible(on);
    play("join");
  }
  function switchVoice(on: boolean) {
    setReading(on);
    save("readAloud", on);
    if (on && !sounds) switchSounds(true);
  }
  return (
    <div class="tv-controls">
      {canPlay && <Toggle path={sounds ? LOUD : MUTE} label={t.sounds} on={sounds} onValue={switchSounds} />}
      {voice && <Toggle path={VOICE} label={t.voice} on={sounds && reading} onValue={switchVoice} />}
      {document.fullscreenEnabled && <Toggle path={CORNERS} label={t.fullScreen} on={full} onValue={setFullScreen} />}
      <button type="button" class="tv-toggle" lang={other} onClick={() => setLanguage(other)}>
        <Icon name="globe" />
        <span class="unseen">{languageName(other)}</span>
      </button>
    </div>
  );
}

type ToggleProps = { path: string; label: string; on: boolean; onValue: (on: boolean) => void };

function Toggle({ path, label, on, onValue }: ToggleProps) {
  return (
    <button type="button" class="tv-toggle" title={label} aria-pressed={on} onClick={() => onValue(!on)}>
      <Icon path={path} />
      <span class="unseen">{label}</span>
    </button>
  );
}

function useFullScreen(): boolean {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return full;
}

function setFullScreen(on: boolean) {
  // If the browser refuses, the button stays off, which says as much.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}
