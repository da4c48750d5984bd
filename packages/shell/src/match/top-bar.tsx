import { type ComponentChildren, createContext, createPortal } from "preact";
import { useContext } from "preact/hooks";

export const TopBarSlot = createContext<HTMLElement | null>(null);

/** Puts its children in the frame's top bar, from anywhere inside a mode's `Play`. */
export function TopBar({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const slot = useContext(TopBarSlot);
  return slot && createPortal(children, slot);
}
