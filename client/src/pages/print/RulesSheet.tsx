import { t } from "./strings";

export function RulesSheet() {
  return (
    <div class="print-rules">
      {Object.entries({ Breadcrumbs: t.breadcrumbs, Indicios: t.indicios }).map(([name, rules]) => (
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
