import "./print.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useApi } from "../../api/hooks";
import type { PageProps } from "../../browser/address";
import { navigate } from "../../browser/address";
import { getDecks } from "../../browser/identity";
import { CARD_LANGUAGES, cardLanguage, hasCards } from "../../i18n/language";
import type { SavedDeck } from "../../protocol";
import { Button } from "../../ui/Button";
import { Chip, Choice } from "../../ui/Choice";
import { Loading, Notice } from "../../ui/Empty";
import { Page } from "../../ui/Page";
import { shrinkToFit, type WholeCard } from "../../ui/paper/cards";
import { explain } from "../../ui/refusals";
import { whole } from "../decks/work/cards";
import { allParts } from "./parts";
import { t } from "./strings";

const AMOUNTS = [18, 36, 90, 180];
/** A browser takes too long to lay out more at once. */
const MOST_CARDS = 1080;
const MOST_CATEGORIES = 300;
const SHEET_PX = (210 / 25.4) * 96;
const USES_LETTER = /-(US|CA|MX|CL|CO|CR|DO|GT|NI|PA|PH|PR|SV|VE)$/;

const toggled = <T,>(items: readonly T[], item: T, on: boolean) =>
  on ? [...items, item] : items.filter((other) => other !== item);

export default function Print({ query }: PageProps) {
  const id = query.get("deck") ?? cardLanguage();
  const { data: deck, error } = useApi<SavedDeck>(`decks/${encodeURIComponent(id)}`);
  const [leftOut, setLeftOut] = useState<number[]>([]);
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
  const pool = shuffled.map(({ card }) => card).filter((card) => !chosen.length || chosen.includes(card.category));
  const most = Math.min(pool.length, MOST_CARDS);
  const inDeck = new Map(shuffled.map(({ card, at }) => [card, at]));
  const inDeckOrder = (cards: WholeCard[]) => [...cards].sort((a, b) => (inDeck.get(a) ?? 0) - (inDeck.get(b) ?? 0));
  const draw = deck && { pool, amount, lang: deck.lang, inDeckOrder };

  const parts = allParts();
  const ticked = parts.filter(({ place }) => !leftOut.includes(place));
  const sheets = draw && ticked.flatMap((part) => part.sheets(draw));
  const warnings = ticked.flatMap((part) => (draw && part.warning?.(draw)) ?? []);

  const decks = new Map<string, string>([
    ...CARD_LANGUAGES.map(([code, name]) => [code, t.builtIn(name)] as const),
    ...getDecks().map((known) => [known.id, known.name] as const),
  ]);
  if (deck && !decks.has(id)) decks.set(id, deck.name);

  const dock = (
    <Button kind="main" disabled={!sheets?.length} onClick={() => print()}>
      {t.print(sheets?.length ?? 0)}
    </Button>
  );
  return (
    <Page wide title={t.title} back={hasCards(id) ? "decks" : `decks/${encodeURIComponent(id)}`} dock={dock}>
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
              {parts.map(({ place, label }) => (
                <Chip
                  key={place}
                  label={label}
                  checked={!leftOut.includes(place)}
                  onValue={(on) => setLeftOut(toggled(leftOut, place, !on))}
                />
              ))}
            </div>
          </fieldset>
          {warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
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
