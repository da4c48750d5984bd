import type { VNode } from "preact";
import { catalogue, type GameCard } from "../catalogue.ts";
import { IconButton, Page, Panel } from "../ui/index.ts";
import { NoServer } from "./no-server.tsx";
import { hasServer } from "./server.ts";
import { dropTicket, seatAddress, type Ticket, tickets } from "./tickets.ts";
import "./online.css";

/** A game that keeps some seats for the computer is one to play alone. */
function onlineGames(): GameCard[] {
  return catalogue().filter(({ humanSeats }) => humanSeats === undefined);
}

export function OnlineScreen(): VNode {
  if (!hasServer()) return <NoServer />;
  const open = tickets.value.filter(({ isOver }) => !isOver);
  return (
    <Page title="Play online" narrow>
      {open.length > 0 && (
        <Panel title="Your matches">
          <ul class="online-list">
            {open.map((ticket) => (
              <OpenMatch key={ticket.token} ticket={ticket} />
            ))}
          </ul>
        </Panel>
      )}
      <p class="muted">Host a game and send its link to a friend. Nobody needs an account.</p>
      <div class="online-games">
        {onlineGames().map(({ id, title, art }) => (
          <a key={id} class="online-game" href={`#/host/${id}`}>
            <img src={art} alt="" />
            <span class="figure">Host {title}</span>
          </a>
        ))}
      </div>
    </Page>
  );
}

function OpenMatch({ ticket }: { readonly ticket: Ticket }): VNode {
  const { matchId, mode, player, since } = ticket;
  const title = catalogue().find(({ id }) => id === mode)?.title ?? mode;
  const when = new Date(since).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <div class="online-grow">
        <strong class="figure">{title}</strong>
        <p class="muted online-note">
          Player {player + 1} · {when}
        </p>
      </div>
      <a class="button" href={`#${seatAddress(matchId, player)}`}>
        Return
      </a>
      <IconButton
        icon="trash"
        variant="ghost"
        label={`Forget your seat in ${title}, ${when}`}
        onClick={() => confirm("Forget this seat? You cannot take it again.") && dropTicket(ticket)}
      />
    </li>
  );
}
