export type Device = "mouse" | "touch" | "keyboard";
