import "./rules.css";
import { useState } from "preact/hooks";
import type { PageProps } from "../../browser/address";
import { GAME_NAMES, gameNamed, gameOf } from "../../games";
import type { Reading, Rulebook, Step } from "../../table/contract/rulebook";
import { LinkButton } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { t } from "./strings";

// Found by folder rather than listed in `games/index.ts`, so that joining a table does not download them.
const books = import.meta.glob<() => Rulebook>("../../games/*/rules/index.tsx", { eager: true, import: "default" });

/** `?game=indicios` opens at that game. */
export default function Rules({ query }: PageProps) {
  const [name, setName] = useState(gameNamed(query.get("game")));
  const game = gameOf(name);
  const book = books[`../../games/${name}/rules/index.tsx`]?.();
  return (
    <Page title={t.title} wide>
      <div class="rules">
        <Choice
          bare
          label={t.game}
          value={name}
          options={GAME_NAMES.map((option) => [option, gameOf(option).words.name] as const)}
          onValue={(chosen) => {
            setName(chosen);
            history.replaceState(null, "", `rules?game=${chosen}`);
          }}
        />
        <div class="rules-intro card framed">
          <game.Art />
          <div>
            <p class="eyebrow">{game.words.seats}</p>
            <p class="display">{game.words.blurb}</p>
          </div>
        </div>
        <ul class="rules-key hint">
          <li>
            <Source printed /> {t.printedIs}
          </li>
          <li>
            <Source /> {t.readingIs}
          </li>
        </ul>
        <ol key={name} class="rules-steps">
          {book?.steps.map((step, at) => (
            <Illustrated key={at} step={step} number={at + 1} />
          ))}
        </ol>
        <div class="rules-more">
          <Readings title={t.whatIf} readings={book?.readings ?? []} />
          <Readings title={t.everyGame} readings={t.readings} />
        </div>
        <LinkButton kind="main" href={`new?game=${name}`}>
          {t.play}
        </LinkButton>
      </div>
    </Page>
  );
}

function Source({ printed }: { printed?: boolean }) {
  return (
    <span class={printed ? "tag rules-printed" : "tag rules-reading"}>
      <Icon name={printed ? "book" : "pencil"} />
      {printed ? t.printed : t.reading}
    </span>
  );
}

function Illustrated({ step: { title, printed, reading, caption, Example }, number }: { step: Step; number: number }) {
  return (
    <li>
      <h2>
        <span class="rules-number">{number}</span> {title}
      </h2>
      <p>
        <Source printed /> {printed}
      </p>
      <figure>
        <Example />
        <figcaption class="hint">{caption}</figcaption>
      </figure>
      {reading && (
        <p class="rules-aside">
          <Source /> {reading}
        </p>
      )}
    </li>
  );
}

function Readings({ title, readings }: { title: string; readings: readonly Reading[] }) {
  return (
    <section class="stack tight">
      <div class="row wrap">
        <h2>{title}</h2>
        <Source />
      </div>
      <div class="card">
        {readings.map(([question, answer]) => (
          <details key={question}>
            <summary>
              {question}
              <Icon name="down" />
            </summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
    </section>
  );
}
