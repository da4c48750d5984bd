export * from "@salient/shell/worker";
