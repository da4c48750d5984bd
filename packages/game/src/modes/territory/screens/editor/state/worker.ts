import { expose } from "comlink";
import { playBout } from "../../../editor/fairness.ts";

expose(playBout);
