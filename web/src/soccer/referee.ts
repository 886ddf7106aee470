import type { Session } from "../app/session";
import type { Actions } from "../ui/actions";
import { buttonRow, h, panel, update } from "../ui/dom";

/** What the referee of a match shows. It comes as JSON in one of the decor's notes. Lengths are in metres. */
export interface Board {
  stage: string;
  command: string;
  next: string;
  /** The time left in the stage. While the clock runs, this is the simulated time at which it will reach 0. */
  clock_ms: number;
  is_running: boolean;
  has_spot: boolean;
  spot: [x: number, y: number];
  keep_out: "ball" | "placement" | "penalty" | "";
  /** Robots must keep away from the other team's defence area. */
  guards_areas: boolean;
  taker: "blue" | "yellow";
  teams: [blue: TeamBoard, yellow: TeamBoard];
  field: [length: number, width: number, areaDepth: number, areaWidth: number];
}

interface TeamBoard {
  name: string;
  fouls: number;
  yellow_cards: number;
  running_cards: number;
  red_cards: number;
}

const STAGE_NAMES: Record<string, string> = {
  NORMAL_FIRST_HALF_PRE: "Before the first half",
  NORMAL_FIRST_HALF: "First half",
  NORMAL_HALF_TIME: "Half-time",
  NORMAL_SECOND_HALF_PRE: "Before the second half",
  NORMAL_SECOND_HALF: "Second half",
  EXTRA_TIME_BREAK: "Break before extra time",
  EXTRA_FIRST_HALF_PRE: "Before extra time",
  EXTRA_FIRST_HALF: "Extra time, first half",
  EXTRA_HALF_TIME: "Extra time, half-time",
  EXTRA_SECOND_HALF_PRE: "Extra time, before the second half",
  EXTRA_SECOND_HALF: "Extra time, second half",
  PENALTY_SHOOTOUT_BREAK: "Break before the shoot-out",
  PENALTY_SHOOTOUT: "Shoot-out",
  POST_GAME: "Full time",
};

/** Each button's name, and its word in the referee command. */
const MATCH_BUTTONS = {
  Halt: "halt",
  "Stop play": "stop",
  Resume: "resume",
  "Force start": "force-start",
  "Normal start": "normal-start",
  "Next stage": "next-stage",
};
const TEAM_BUTTONS = {
  "Kick-off": "kickoff",
  "Free kick": "free-kick",
  Penalty: "penalty",
  Timeout: "timeout",
  Goal: "goal",
  "Yellow card": "yellow-card",
  "Red card": "red-card",
};

/** Returns the referee's board at the picture's time, or null if the run has no referee. */
export function boardOf(session: Session): Board | null {
  const text = session.note("referee");
  return text ? JSON.parse(text) : null;
}

/** Shows the stage, the clock, the command and the teams' cards under the score. */
export function refereeBar(session: Session): HTMLElement {
  const stage = h("output", { ariaLabel: "Stage" });
  const clock = h("output", { ariaLabel: "Clock", ariaLive: "off" });
  const command = h("output", { ariaLabel: "Referee's command", className: "command" });
  const teams = ["Blue", "Yellow"].map((colour) => h("output", { ariaLabel: `${colour}'s cards`, className: "team" }));
  const element = h("div", { className: "referee", hidden: true }, teams[0], stage, clock, command, teams[1]);

  let board: Board | null = null;
  session.on("decor", () => {
    board = boardOf(session);
    element.hidden = !board;
    if (!board) return;
    update(stage, STAGE_NAMES[board.stage]);
    update(command, board.command);
    command.title = board.next ? `Next: ${board.next}` : "";
    command.dataset.command = board.command;
    for (const [index, team] of board.teams.entries()) teams[index].replaceChildren(...describeTeam(team));
  });
  session.on(["decor", "frame"], () => {
    if (board) update(clock, minutesAndSeconds(board.clock_ms / 1000 - (board.is_running ? session.time : 0)));
  });
  return element;
}

function minutesAndSeconds(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Returns a team's name and its cards. A yellow card that has run out is drawn faint. */
function describeTeam(team: TeamBoard): HTMLElement[] {
  const cards = (count: number, className: string, title: string): HTMLElement[] =>
    count > 0 ? [h("i", { className: `card ${className}`, title }, String(count))] : [];
  return [
    h("span", { title: `Fouls: ${team.fouls}` }, team.name),
    ...cards(team.yellow_cards - team.running_cards, "yellow served", "Yellow cards that have run out"),
    ...cards(team.running_cards, "yellow", "Yellow cards that are running"),
    ...cards(team.red_cards, "red", "Red cards"),
  ];
}

/** Makes the buttons that give the referee's commands by hand. `askForPlacement` lets the user click on the spot. */
export function refereePanel(session: Session, actions: Actions, askForPlacement: (team: string) => void): HTMLElement {
  const team = h("select", { ariaLabel: "For the team" }, h("option", {}, "blue"), h("option", {}, "yellow"));
  const button = (name: string, run: () => void): HTMLElement =>
    actions.button({ name, run, disabledReason: () => session.readOnlyReason });
  const buttons = (words: Record<string, string>, getTeam: () => string): HTMLElement[] =>
    Object.entries(words).map(([name, word]) => button(name, () => session.command(`referee ${word} ${getTeam()}`)));

  const element = panel(
    "Referee",
    buttonRow(...buttons(MATCH_BUTTONS, () => "")),
    h("h3", {}, "For ", team),
    buttonRow(
      ...buttons(TEAM_BUTTONS, () => team.value),
      button("Ball placement", () => askForPlacement(team.value)),
    ),
  );
  element.hidden = true;
  session.on("decor", () => {
    element.hidden = !boardOf(session) || (session.hello?.is_recording ?? false);
  });
  return element;
}
