import "../me.css";
import { useServer } from "../../../api/server";
import { forgetMe, getKey } from "../../../browser/identity";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { t } from "./strings";
import { useForms } from "./useForms";

/** It rises over whatever page is open, which keeps what was typed there. */
export function SessionEnded({ endedKey, onClose }: { endedKey: string; onClose: () => void }) {
  const { open, sheet } = useForms({ signedIn: false, onFinish: onClose });
  const profiles = useServer()?.profiles !== false;
  function asGuest() {
    // Another tab may have signed in meanwhile.
    if (getKey() === endedKey) forgetMe();
    onClose();
  }
  const dock = (
    <>
      {profiles && (
        <Button kind="main" onClick={() => open("signIn")}>
          {t.signIn}
        </Button>
      )}
      <Button onClick={asGuest}>{t.asGuest}</Button>
    </>
  );
  return (
    sheet ?? (
      <Sheet title={t.ended} dock={dock}>
        <p>{profiles ? t.endedWhy : t.noProfiles}</p>
      </Sheet>
    )
  );
}
