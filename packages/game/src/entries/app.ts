export * from "@salient/shell/app";
