import { build } from "./workspace.js";

build();
