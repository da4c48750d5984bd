import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** What a mode's own buttons can ask of the frame. What this match does not allow is missing. */
export interface MatchActions {
  /** Starts afresh, with the same set-up and seats and a new seed. */
  readonly newGame?: () => void;
  /** Opens the dialog that saves the match. */
  readonly save?: () => void;
  /** Opens the list of saves. */
  readonly load?: () => void;
  readonly howToPlay?: () => void;
}

export const MatchActionsContext = createContext<MatchActions>({});

export function useMatchActions(): MatchActions {
  return useContext(MatchActionsContext);
}
