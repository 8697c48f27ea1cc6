import "./ui/styles/fonts.css";
import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/styles/surfaces.css";
import { render } from "preact";
import { App } from "./app/App";
import { outlastTranslation } from "./browser/translation";

const root = document.getElementById("app");
if (root) {
  outlastTranslation(root);
  render(<App />, root);
}
