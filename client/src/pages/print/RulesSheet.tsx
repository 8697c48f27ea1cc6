import type { PaperRules } from "../../table/contract/printable";

const PER_SHEET = 2;

type Named = { name: string; rules: PaperRules };

export const rulesSheets = (games: Named[]) =>
  Array.from({ length: Math.ceil(games.length / PER_SHEET) }, (_, page) => (
    <RulesSheet key={`rules${page}`} games={games.slice(page * PER_SHEET, (page + 1) * PER_SHEET)} />
  ));

function RulesSheet({ games }: { games: Named[] }) {
  return (
    <div class="print-rules">
      {games.map(({ name, rules }) => (
        <article key={name}>
          <header>
            <h2>{name}</h2>
            <p>{rules.about}</p>
          </header>
          <ol>
            {rules.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <table>
            <thead>
              <tr>
                {rules.head.map((heading, at) => (
                  <th key={at}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rules.scores.map((row) => (
                <tr key={row[0]}>
                  {row.map((cell, at) => (
                    <td key={at}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p>{rules.end}</p>
        </article>
      ))}
    </div>
  );
}
