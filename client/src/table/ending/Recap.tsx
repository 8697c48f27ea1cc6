import { useEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../../browser/files/download";
import type { ResultView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import type { Seat } from "../contract/game";
import { whoWon } from "../play/captions";
import { paint } from "./picture";
import { t } from "./strings";

type Props = { seat: Seat; result: ResultView; onClose: () => void };

/** The picture is made first, because a browser shares only straight after a tap. */
export function Recap({ seat, result, onClose }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [file, setFile] = useState<File>();
  useEffect(() => {
    const sheet = canvas.current;
    const keep = (png: Blob | null) => png && setFile(new File([png], "pistas.png", { type: png.type }));
    if (sheet) void paint(sheet, seat, result).then(() => sheet.toBlob(keep));
  }, []);

  const shareable = file && navigator.canShare?.({ files: [file] });
  const dock = (
    <Button
      kind="main"
      icon={shareable ? "share" : "download"}
      disabled={!file}
      onClick={() => file && (shareable ? share : save)(file)}
    >
      {shareable ? t.share : t.save}
    </Button>
  );
  return (
    <Sheet title={t.recapTitle} onClose={onClose} dock={dock}>
      <canvas ref={canvas} class="recap" role="img" aria-label={whoWon(seat)} />
    </Sheet>
  );
}

function share(file: File) {
  navigator.share({ files: [file] }).catch((error: Error) => error.name !== "AbortError" && save(file));
}

const save = (file: File) => saveFile(file, file.name);
