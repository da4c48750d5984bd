import { install } from "./workspace.js";

install();
