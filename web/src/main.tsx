import "./locale";
import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import load from "../built/core";
import { App } from "./App";
import { module } from "./core/engine";
import { ignoreDoubleTaps } from "./parts/doubleTap";
import { keepFocus } from "./parts/focus";
import { commitBeforeActions } from "./parts/TextInput";
import { startStore } from "./state/start";
import "./styles/base.css";
import "./styles/charts.css";
import "./styles/pages.css";
import "./styles/advisor.css";

// The page runs the core too, but only to check settings, word messages and write numbers.
load({ module_or_path: module }).then(
  async () => {
    document.getElementById("no-core")?.remove();
    ignoreDoubleTaps();
    commitBeforeActions();
    await startStore();
    render(<App />, document.body.appendChild(document.createElement("div")));
    keepFocus();
  },
  () => document.getElementById("no-core")?.removeAttribute("hidden"),
);
