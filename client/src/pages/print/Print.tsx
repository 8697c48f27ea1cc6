import "./print.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { getDecks } from "../../app/identity";
import { navigate } from "../../app/router";
import type { PageProps } from "../../app/routes";
import { explain } from "../../i18n/refusals";
import { LANGUAGE_NAMES, language } from "../../i18n/strings";
import { useApi } from "../../net/hooks";
import type { SavedDeck } from "../../protocol";
import { Button } from "../../ui/Button";
import { Chip, Choice } from "../../ui/Choice";
import { Loading, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { whole } from "../decks/work";
import { BoardSheet } from "./BoardSheet";
import { cluedSheets, secretSheets, shrinkToFit } from "./cards";
import { RulesSheet } from "./RulesSheet";
import { t } from "./strings";

const PARTS = ["rules", "clued", "board", "secrets"] as const;
const AMOUNTS = [18, 36, 90, 180];
/** A browser takes too long to lay out more at once. */
const MOST_CARDS = 1080;
const MOST_CATEGORIES = 300;
const SHEET_PX = (210 / 25.4) * 96;
const USES_LETTER = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/;

const toggled = <T,>(items: readonly T[], item: T, on: boolean) =>
  on ? [...items, item] : items.filter((other) => other !== item);

export default function Print({ query }: PageProps) {
  const id = query.get("deck") ?? language.get();
  const { data: deck, error } = useApi<SavedDeck>(`decks/${encodeURIComponent(id)}`);
  const [parts, setParts] = useState<readonly (typeof PARTS)[number][]>(PARTS);
  const [picked, setPicked] = useState<string[]>([]);
  const [amount, setAmount] = useState(36);
  const [paper, setPaper] = useState<"a4" | "letter">(USES_LETTER.test(navigator.language) ? "letter" : "a4");
  const [draws, setDraws] = useState(0);

  const shuffled = useMemo(() => {
    const lots = (deck?.cards ?? []).map((card, at) => ({ card: whole(card), at, lot: Math.random() }));
    return lots.sort((a, b) => a.lot - b.lot);
  }, [deck, draws]);
  const categories = [...new Set(deck?.cards.map(({ category }) => category ?? ""))].filter(Boolean);
  const chosen = picked.filter((name) => categories.includes(name));
  const pool = shuffled.filter(({ card }) => !chosen.length || chosen.includes(card.category));
  const clued = pool.filter(({ card }) => card.clues.length);
  const most = Math.min(pool.length, MOST_CARDS);
  const inDeckOrder = (some: typeof pool) => some.sort((a, b) => a.at - b.at).map(({ card }) => card);
  const lang = deck?.lang ?? "";

  const sheets = deck && [
    ...(parts.includes("rules") ? [<RulesSheet key="rules" />] : []),
    ...(parts.includes("clued") ? cluedSheets(inDeckOrder(clued.slice(0, amount)), lang) : []),
    ...(parts.includes("board") ? [<BoardSheet key="board" />] : []),
    // From the other end of the shuffle, so that one game does not spoil the other.
    ...(parts.includes("secrets") ? secretSheets(inDeckOrder(pool.slice(-amount)), lang) : []),
  ];

  const decks = new Map<string, string>([
    ...Object.entries(LANGUAGE_NAMES).map(([code, name]) => [code, t.builtIn(name)] as const),
    ...getDecks().map((known) => [known.id, known.name] as const),
  ]);
  if (deck && !decks.has(id)) decks.set(id, deck.name);

  const dock = (
    <Button kind="main" disabled={!sheets?.length} onClick={() => print()}>
      {t.print(sheets?.length ?? 0)}
    </Button>
  );
  return (
    <Page wide title={t.title} back={id in LANGUAGE_NAMES ? "decks" : `decks/${encodeURIComponent(id)}`} dock={dock}>
      <div class="print">
        <div class="stack print-choices">
          <p>{t.lead}</p>
          <Choice
            look="chips"
            label={t.deck}
            value={id}
            options={[...decks]}
            onValue={(other) => navigate(`print?deck=${other}`, { replace: true })}
          />
          <fieldset class="field">
            <legend class="label">{t.parts}</legend>
            <div class="chips">
              {PARTS.map((part) => (
                <Chip
                  key={part}
                  label={t.part[part]}
                  checked={parts.includes(part)}
                  onValue={(on) => setParts(toggled(parts, part, on))}
                />
              ))}
            </div>
          </fieldset>
          {deck && parts.includes("clued") && !clued.length && <Notice tone="warn">{t.noClues}</Notice>}
          {categories.length > 1 && (
            <fieldset class="field">
              <legend class="label">{t.categories}</legend>
              <div class="chips">
                <Chip label={t.all} checked={!chosen.length} onValue={() => setPicked([])} />
                {categories.slice(0, MOST_CATEGORIES).map((name) => (
                  <Chip
                    key={name}
                    label={name}
                    checked={chosen.includes(name)}
                    onValue={(on) => setPicked(toggled(chosen, name, on))}
                  />
                ))}
              </div>
            </fieldset>
          )}
          {AMOUNTS.some((n) => n < most) && (
            <Choice
              label={t.howMany}
              value={amount < most ? amount : MOST_CARDS}
              options={[...AMOUNTS.filter((n) => n < most), MOST_CARDS].map((n) => [n, Math.min(n, most)])}
              onValue={setAmount}
            />
          )}
          <Choice
            label={t.paper}
            value={paper}
            options={[
              ["a4", t.papers.a4],
              ["letter", t.papers.letter],
            ]}
            onValue={setPaper}
          />
          {amount < pool.length && (
            <Button icon="shuffle" onClick={() => setDraws(draws + 1)}>
              {t.shuffle}
            </Button>
          )}
        </div>
        {error && <Notice tone="bad">{explain(error)}</Notice>}
        {sheets ? <Preview paper={paper} sheets={sheets} /> : !error && <Loading />}
      </div>
    </Page>
  );
}

/** The very sheets that are printed, scaled to the screen. */
function Preview({ paper, sheets }: { paper: string; sheets: preact.VNode[] }) {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const fit = () => box.current && shrinkToFit(box.current);
    fit();
    document.fonts.ready.then(fit);
  });
  useLayoutEffect(() => {
    const scale = () => {
      const width = box.current?.querySelector(".print-paper")?.clientWidth ?? 0;
      box.current?.style.setProperty("--scale", String(width / SHEET_PX));
    };
    scale();
    addEventListener("resize", scale);
    return () => removeEventListener("resize", scale);
  }, [sheets.length]);
  // `@page` cannot be chosen by a class in every browser, and the security policy allows no <style>.
  useLayoutEffect(() => {
    const styles = [...document.styleSheets].at(-1);
    const margin = paper === "a4" ? "20mm 10mm 10mm" : "10mm";
    const at = styles?.insertRule(`@page { size: ${paper}; margin: ${margin} }`, styles.cssRules.length) ?? 0;
    return () => styles?.deleteRule(at);
  }, [paper]);
  return (
    <section ref={box} class={`print-sheets ${paper}`} aria-label={t.preview}>
      {sheets.map((sheet) => (
        <div key={sheet.key} class="print-paper">
          <div class="print-sheet">{sheet}</div>
        </div>
      ))}
    </section>
  );
}
