import { language } from "../../../i18n/language";
import type { GroupReport, Meeting } from "../../../protocol";
import { t } from "./strings";

const TONES = { right: "tag good", team: "tag", wrong: "tag bad", silent: "tag bad", gave_clues: "tag" };

export function ByWord({ report: { words, names } }: { report: GroupReport }) {
  return words.map(({ card, got, guessers, mean_clue, meetings }) => (
    <Entry
      key={card.answer}
      title={card.answer}
      note={[t.got(got, guessers), mean_clue && t.meanClue(mean_clue.toLocaleString(language.get()))]
        .filter(Boolean)
        .join(", ")}
      share={got / (guessers || 1)}
      heading={t.person}
      lines={meetings.map((meeting) => [names[meeting.player] || t.someone, meeting])}
    />
  ));
}

export function ByPerson({ report: { words, names } }: { report: GroupReport }) {
  const people = Object.entries(names).sort(([, one], [, other]) =>
    one.localeCompare(other, language.get(), { numeric: true }),
  );
  return people.map(([id, name]) => {
    const lines = words.flatMap(({ card, meetings }) =>
      meetings.filter(({ player }) => player === id).map((meeting): Line => [card.answer, meeting]),
    );
    const guessed = lines.filter(([, { result }]) => result !== "gave_clues");
    const got = guessed.filter(([, { clue }]) => clue).length;
    return (
      <Entry
        key={id}
        title={name || t.someone}
        note={t.gotWords(got, guessed.length)}
        share={got / (guessed.length || 1)}
        heading={t.word}
        lines={lines}
      />
    );
  });
}

type Line = [about: string, meeting: Meeting];
type Props = { title: string; note: string; share: number; heading: string; lines: Line[] };

function Entry({ title, note, share, heading, lines }: Props) {
  return (
    <section class="report-entry card">
      <h2 translate={false}>{title}</h2>
      <p class="hint">{note}</p>
      <div class="report-bar" aria-hidden="true">
        <i style={{ width: `${share * 100}%` }} />
      </div>
      <table>
        <thead>
          <tr>
            <th>{heading}</th>
            <th>{t.result}</th>
            <th>{t.typed}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(([about, { result, clue, typed }], at) => (
            <tr key={at}>
              <th scope="row" translate={false}>
                {about}
              </th>
              <td>
                <span class={TONES[result]}>{t.results[result](clue ?? 0)}</span>
              </td>
              <td translate={false}>{typed.join(" · ")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
