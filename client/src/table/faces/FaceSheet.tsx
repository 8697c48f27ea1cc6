import "./faces.css";
import { useRef, useState } from "preact/hooks";
import { getToken } from "../../browser/identity";
import english from "../../i18n/en/table/faces";
import { strings } from "../../i18n/strings";
import type { PlayerView } from "../../protocol";
import { ANIMALS, Avatar, faceOf } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { common } from "../../ui/common";
import { explain } from "../../ui/refusals";
import { Sheet } from "../../ui/Sheet";
import { toast } from "../../ui/toast";
import { t as frame } from "../strings";
import { wear } from "./wear";

const t = strings(english, import.meta.glob("/src/i18n/*/table/faces.ts", { eager: true }));

/** A tap puts the face on at once, so there is nothing to save. */
export function FaceSheet({ code, me, onClose }: { code: string; me: PlayerView; onClose: () => void }) {
  const [{ animal, hue }, show] = useState(faceOf(me));
  // One at a time, so that the last tap is the one that stays.
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  function choose(next: { animal: string; hue: number }) {
    show(next);
    sending.current = sending.current
      .then(() => wear(code, getToken(code), `${next.animal}-${next.hue}`))
      .catch((error) => toast(explain(error), "bad"));
  }
  const option = (face: string, label?: string) => (
    <>
      <Avatar player={{ id: me.id, name: "", face }} />
      <span class="unseen">{label}</span>
    </>
  );
  return (
    <Sheet
      title={frame.face}
      onClose={onClose}
      dock={
        <Button kind="main" onClick={onClose}>
          {common.done}
        </Button>
      }
    >
      <div class="face-picker">
        <Choice
          bare
          look="chips"
          label={t.animal}
          value={animal}
          onValue={(next) => choose({ animal: next, hue })}
          options={ANIMALS.map((each, at) => [each, option(`${each}-${hue}`, t.animals[at])])}
        />
      </div>
      <div class="face-picker hues">
        <Choice
          look="chips"
          label={t.colour}
          hint={t.kept}
          value={hue}
          onValue={(next) => choose({ animal, hue: next })}
          options={t.colours.map((name, at) => [at, option(`${animal}-${at}`, name)])}
        />
      </div>
    </Sheet>
  );
}
