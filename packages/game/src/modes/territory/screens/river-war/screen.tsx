import { messageOf } from "@salient/runtime/kit";
import { Alert, Button, download, FileButton, Page, toast } from "@salient/shell";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { drawMapPreview } from "../../board/index.ts";
import { territoryMode } from "../../mode.ts";
import { CHAPTERS, type Chapter, configOf } from "../../river-war/chapters.ts";
import { bestOfBoth, exportProgress, importProgress } from "../../river-war/progress.ts";
import { counted } from "../words.ts";
import { play, progress } from "./campaign.ts";
import { MedalIcon } from "./medal.tsx";

export function RiverWar(): VNode {
  const [fault, setFault] = useState("");
  const next = CHAPTERS.find(({ id }) => !progress.value[id]);
  const load = async ([file]: readonly File[]): Promise<void> => {
    try {
      progress.value = bestOfBoth(progress.peek(), importProgress(await file.text()));
      setFault("");
      toast("Imported. Each mission keeps its better result.");
    } catch (error) {
      setFault(`${file.name}: ${messageOf(error)}`);
    }
  };
  const save = (): void => download("river-war.progress.json", exportProgress(progress.value));
  const actions = (
    <>
      <Button icon="download" onClick={save}>
        Export
      </Button>
      <FileButton accept=".json,application/json" onFiles={load}>
        Import
      </FileButton>
    </>
  );
  return (
    <Page title="The River War" actions={actions}>
      <p class="war-story">
        The Margrave has crossed the river and taken the valley. Win it back, in ten missions of
        Territory. A win earns bronze, one bonus objective silver, and both gold. If you are new,
        begin with the <a href="#/tutorial">tutorial</a>.
      </p>
      {fault && <Alert>{fault}</Alert>}
      <ol class="war-missions">
        {CHAPTERS.map((chapter) => (
          <MissionCard key={chapter.id} chapter={chapter} isNext={chapter === next} />
        ))}
      </ol>
    </Page>
  );
}

interface MissionCardProps {
  readonly chapter: Chapter;
  readonly isNext: boolean;
}

function MissionCard({ chapter, isNext }: MissionCardProps): VNode {
  const { title, description } = chapter.file;
  const result = progress.value[chapter.id];
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const config = configOf(chapter);
    const world = territoryMode.createWorld(config);
    territoryMode.conceal?.(world, 0);
    if (canvas.current) drawMapPreview(canvas.current, config.tables, world);
  }, [chapter]);
  return (
    <li class="panel war-mission" data-next={isNext}>
      <canvas ref={canvas} />
      <h2>
        <span class="muted">{CHAPTERS.indexOf(chapter) + 1}</span> {title}
      </h2>
      <p class="muted">{description}</p>
      <div class="row">
        <MedalIcon kind={result?.medal} />
        <span class="muted">{result && counted(result.turns, "turn")}</span>
        <Button
          variant={isNext ? "primary" : "plain"}
          icon={result ? "replay" : "play"}
          aria-label={`Play ${title}`}
          onClick={() => play(chapter)}
        >
          Play
        </Button>
      </div>
    </li>
  );
}
