import { type Frame, paintFrame } from "@salient/renderer";
import type { VNode } from "preact";

const RESOLUTION = 4;

const addresses = new WeakMap<Frame, string>();

/** A frame of the board's art as an image's address. Each is painted once. */
export function pictureUrl(frame: Frame): string {
  const address = addresses.get(frame) ?? paintFrame(frame, RESOLUTION).toDataURL();
  addresses.set(frame, address);
  return address;
}

/** The board's art in a panel. It is decoration: put its name in the text beside it. */
export function Picture(props: { readonly frame: Frame; readonly class?: string }): VNode {
  const { width, height } = props.frame;
  return <img class={props.class} src={pictureUrl(props.frame)} alt="" {...{ width, height }} />;
}
