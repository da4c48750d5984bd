export * from "@salient/shell/board";
