import { render } from "preact";
import "./ui/base.css";
import { App } from "./app.tsx";
import { keepForOffline } from "./offline/register.ts";
import { reducedMotion } from "./settings/settings.ts";

reducedMotion.subscribe((isReduced) => {
  document.documentElement.dataset.reducedMotion = String(isReduced);
});

render(<App />, document.getElementById("app") ?? document.body);
keepForOffline();
