import type { VNode } from "preact";
import { useErrorBoundary, useMemo } from "preact/hooks";
import { Await, Failure } from "./await.tsx";
import { MainMenu } from "./menu/main-menu.tsx";
import { ModWatcher } from "./mods/mod-watcher.tsx";
import { type Route, route } from "./router.ts";
import type { Screen } from "./screen.ts";
import { allScreens } from "./screens.ts";
import { ScenarioWatcher } from "./served-scenario/scenario-watcher.tsx";
import { Toasts } from "./ui/toast.tsx";

export function App(): VNode {
  // Each visit gets a screen of its own, so nothing is left over from the last one.
  const visit = useMemo(() => ({}), [route.value]);
  return (
    <>
      <Visit key={visit} route={route.value} />
      <ModWatcher />
      <ScenarioWatcher />
      <Toasts />
    </>
  );
}

function Visit({ route }: { readonly route: Route }): VNode {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <Failure title="Something went wrong" error={error} />;
  if (route.screen === "") return <MainMenu screens={allScreens()} />;
  return (
    <Await load={() => loadScreen(route.screen)}>{(Screen) => <Screen route={route} />}</Await>
  );
}

async function loadScreen(name: string): Promise<Screen> {
  const entry = allScreens().get(name);
  if (!entry) throw new Error(`There is no screen called "${name}".`);
  return entry.load();
}
