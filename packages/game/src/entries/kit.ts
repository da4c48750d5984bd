export * from "@salient/runtime/kit";
