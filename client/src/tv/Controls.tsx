import { useEffect, useState } from "preact/hooks";
import type { Table } from "../protocol";
import { Icon } from "../ui/Icon";
import { LanguageButton } from "../ui/Page";
import { canSpeak, useSounds, useVoice } from "./hearing";
import { canPlay, play, wakeAudio } from "./sounds";
import type { Stage } from "./stage";
import { t } from "./strings";

const NOTE = "M9 18V5l11-2v13M9 18a3 3 0 1 1-.01-.1M20 16a3 3 0 1 1-.01-.1";
const VOICE = "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9v3M12 7.5v6M16 9v3";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

/** None of these is remembered: a browser allows each only after a press. */
export function Controls({ stage, table, beat }: { stage: Stage; table: Table; beat: number }) {
  const [sounds, setSounds] = useState(false);
  const [voice, setVoice] = useState(false);
  const full = useFullScreen();
  useSounds(stage, table, sounds, beat);
  useVoice(table, voice);
  function switchSounds(on: boolean) {
    setSounds(on);
    if (!on) return;
    wakeAudio();
    play("join");
  }
  return (
    <div class="tv-controls">
      {canPlay && <Toggle path={NOTE} label={t.sounds} on={sounds} onValue={switchSounds} />}
      {canSpeak && <Toggle path={VOICE} label={t.voice} on={voice} onValue={setVoice} />}
      {document.fullscreenEnabled && <Toggle path={CORNERS} label={t.fullScreen} on={full} onValue={setFullScreen} />}
      <LanguageButton />
    </div>
  );
}

type ToggleProps = { path: string; label: string; on: boolean; onValue: (on: boolean) => void };

function Toggle({ path, label, on, onValue }: ToggleProps) {
  return (
    <button type="button" class="tv-toggle" aria-pressed={on} onClick={() => onValue(!on)}>
      <Icon path={path} />
      {label}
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
