import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import load from "../built/core";
import { App } from "./App";
import { module } from "./core/engine";
import { readShelf } from "./state/shelf";
import "./styles/base.css";
import "./styles/charts.css";
import "./styles/pages.css";

// The page runs the core too, but only to word messages and to write numbers.
void Promise.all([readShelf(), load({ module_or_path: module })]).then(([shelf]) =>
  render(<App shelf={shelf} />, document.body.appendChild(document.createElement("div"))),
);
