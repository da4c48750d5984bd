import type { ComponentChildren, VNode } from "preact";
import { catalogue } from "../catalogue.ts";
import { seatName } from "../side.tsx";
import { classes, IconButton, Panel, useAsync } from "../ui/index.ts";
import { catchUp, type News } from "./finished.ts";
import type { MatchSummary } from "./server.ts";
import { dropTicket, isOpenTicket, seatAddress, type Ticket, tickets } from "./tickets.ts";

const YOUR_TURN = "Your turn";

/** The unfinished matches, and those that have ended since the last look. */
export function YourMatches(): ComponentChildren {
  const asked = useAsync(catchUp);
  const news = asked.status === "ready" ? asked.value : undefined;
  const shown = tickets.value.filter((ticket) => isOpenTicket(ticket) || news?.has(ticket.matchId));
  if (shown.length === 0) return null;
  return (
    <Panel title="Your matches">
      <ul class="online-list">
        {shown.map((ticket) => (
          <Row
            key={ticket.matchId + ticket.token}
            ticket={ticket}
            news={news?.get(ticket.matchId)}
          />
        ))}
      </ul>
    </Panel>
  );
}

function Row({ ticket, news }: { readonly ticket: Ticket; readonly news?: News }): VNode {
  const { matchId, mode, player, since } = ticket;
  const title = catalogue().find(({ id }) => id === mode)?.title ?? mode;
  const when = new Date(since).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const summary = typeof news === "object" ? news : undefined;
  const state = describeState(news, player);
  const isLost = news === "gone" || summary?.phase === "over";
  const forget = (): void => {
    if (isLost || confirm("Forget this seat? You cannot take it again.")) dropTicket(ticket);
  };
  return (
    <li>
      <div class="online-grow">
        <strong class="figure">{title}</strong> {summary && describeOthers(summary, player)}
        <p class="muted online-note">
          <span class={classes(state === YOUR_TURN && "online-due")}>{state}</span>
          {summary?.phase === "playing" && ` · Turn ${summary.turn}`} · {when}
        </p>
      </div>
      {news !== "gone" && (
        <a
          class={classes("button", state === YOUR_TURN && "button-primary")}
          href={`#${seatAddress(matchId, player)}`}
        >
          Return
        </a>
      )}
      <IconButton
        icon="trash"
        variant="ghost"
        label={`Forget your seat in ${title}, ${when}`}
        onClick={forget}
      />
    </li>
  );
}

/** Such as "with Ann against Bob, Easy bot". */
function describeOthers({ seats }: MatchSummary, player: number): string {
  const list = (word: string, areAllies: boolean): string => {
    const names = seats.flatMap(({ team, kind, name, isOpen }, seat) => {
      if ((team === seats[player].team) !== areAllies || isOpen || seat === player) return [];
      return kind === "human" ? (name ?? `Player ${seat + 1}`) : `${seatName(kind)} bot`;
    });
    return names.length > 0 ? `${word} ${names.join(", ")}` : "";
  };
  return `${list("with", true)} ${list("against", false)}`.trim();
}

function describeState(news: News | undefined, player: number): string {
  if (news === undefined) return "Asking the server…";
  if (news === "gone") return "No longer on the server";
  if (news === "unreachable") return "The server does not answer";
  const { seats, phase, outcome } = news;
  const { kind, team, isOpen, isActive, isReady, hasResigned } = seats[player];
  if (kind !== "human" || isOpen) return "You no longer hold the seat";
  if (outcome?.winner === null) return "A draw";
  if (outcome) return outcome.winner === team ? "You won" : "You lost";
  if (phase === "lobby") return "Waiting for players";
  if (phase === "stopped") return "Stopped";
  if (hasResigned) return "You have resigned";
  return isActive && !isReady ? YOUR_TURN : "Waiting for the others";
}
