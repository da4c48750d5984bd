import type { VNode } from "preact";
import { catalogue, type GameCard } from "../catalogue.ts";
import { Page } from "../ui/index.ts";
import { NoServer } from "./no-server.tsx";
import { hasServer } from "./server.ts";
import { YourMatches } from "./your-matches.tsx";
import "./online.css";

/** A game that keeps some seats for the computer is one to play alone. */
function onlineGames(): GameCard[] {
  return catalogue().filter(({ humanSeats }) => humanSeats === undefined);
}

export function OnlineScreen(): VNode {
  if (!hasServer()) return <NoServer />;
  return (
    <Page title="Play online" narrow>
      <YourMatches />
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
