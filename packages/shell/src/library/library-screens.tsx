import type { VNode } from "preact";
import { Page } from "../ui/index.ts";
import { RecordList } from "./record-list.tsx";

export function SavesScreen(): VNode {
  return (
    <Page title="Saved games" narrow>
      <RecordList of="saves" />
    </Page>
  );
}

export function ReplaysScreen(): VNode {
  return (
    <Page title="Replays" narrow>
      <RecordList of="replays" />
    </Page>
  );
}
