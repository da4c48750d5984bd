export * from "@salient/shell";
