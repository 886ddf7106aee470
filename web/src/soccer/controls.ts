import type { Session } from "../app/session";
import { DRIBBLES } from "../frame";
import type { Action, Actions } from "../ui/actions";
import { buttonRow, h, panel } from "../ui/dom";
import type { Icon } from "../ui/icons";
import { BALL, type Pitch } from "./pitch";

// Speeds are in m/s, and angles in degrees.
const BALL_PUSH = 0.5;
const BALL_ROLL = 2;
const ROBOT_NUDGE = 0.25;
const ROBOT_TURN_RAD_PER_S = 1;
const KICK_SPEED = 8;
const CHIP_SPEED = 3 * Math.SQRT2;
const CHIP_ANGLE = 45;
const CLICK_SPEED_STEP = 0.1;
const DRIBBLER_RPM = 10_000;
const CORNER_INSET_M = 0.2;

/** Each button's name, and its word in the formation command. */
const FORMATIONS = {
  "Formation 1": "1",
  "Formation 2": "2",
  "In the margin": "margin",
  "Off the field": "outside",
  "All on": "on",
  "All off": "off",
};
const CORNERS = [
  { label: "↖", x: -1, y: 1 },
  { label: "↙", x: -1, y: -1 },
  { label: "↗", x: 1, y: 1 },
  { label: "↘", x: 1, y: -1 },
];

type ClickMode = "select" | "place" | "kick" | "chip";

/** What can be done to the ball, a robot and the teams. The keys are grSim's, and work while the body is selected. */
export class Controls {
  /** What a click on the ground does. */
  private clickMode: ClickMode = "select";
  private clickSpeed = 3;
  /** The team that the next click on the ground asks to place the ball there, if any. */
  private placingTeam: string | null = null;

  constructor(
    private readonly session: Session,
    private readonly pitch: Pitch,
    private readonly setting: (name: string) => number,
  ) {}

  /** Returns a body's name in commands, such as "blue 3". */
  nameOf(body: number | null): string {
    return body === null ? "" : (this.session.hello?.stage.names?.[body] ?? "");
  }

  /** Puts the ball or a robot at a point, in metres. */
  place(body: number, x: number, y: number): void {
    const verb = body === BALL ? "ball" : `place ${this.nameOf(body)}`;
    this.session.command(`${verb} ${x.toFixed(3)} ${y.toFixed(3)}`);
  }

  askForPlacement(team: string): void {
    this.placingTeam = team;
    this.session.notify(`Click where ${team} is to place the ball.`);
  }

  /** Places or kicks the ball, if clicks are set to do that, and reports whether they are. */
  clickGround(x: number, y: number): boolean {
    if (this.placingTeam) {
      this.session.command(`referee placement ${this.placingTeam} ${x.toFixed(3)} ${y.toFixed(3)}`);
      this.placingTeam = null;
      return true;
    }
    if (this.clickMode === "select") return false;
    if (this.clickMode === "place") {
      this.place(BALL, x, y);
    } else {
      const angle = this.clickMode === "chip" ? CHIP_ANGLE : 0;
      this.session.command(`shoot ${x.toFixed(3)} ${y.toFixed(3)} ${this.clickSpeed.toFixed(1)} ${angle}`);
    }
    return true;
  }

  clickTools(): Action[] {
    const tool = (name: string, icon: Icon, key: string, mode: ClickMode): Action => ({
      name,
      icon,
      keys: [key],
      isOn: () => this.clickMode === mode,
      disabledReason: () => this.session.readOnlyReason,
      run: () => {
        this.clickMode = this.clickMode === mode ? "select" : mode;
      },
    });
    return [
      tool("Click to place the ball", "pin", "p", "place"),
      tool("Click to kick", "kick", ";", "kick"),
      tool("Click to chip", "chip", "'", "chip"),
    ];
  }

  panel(actions: Actions): HTMLElement {
    const { session } = this;
    const disabledReason = (): string => session.readOnlyReason;
    const buttons = (list: Action[]): HTMLElement =>
      buttonRow(...list.map((action) => actions.button({ disabledReason, ...action })));
    const team = h("select", { ariaLabel: "Team" }, ...["both", "blue", "yellow"].map((name) => h("option", {}, name)));
    const formations = Object.entries(FORMATIONS).map(([name, word]) => ({
      name,
      run: () => session.command(`formation ${word} ${team.value}`),
    }));

    const element = panel(
      "Controls",
      buttons(this.selectedRobotActions()),
      buttons(this.selectedBallActions()),
      h("h3", {}, "Ball"),
      buttons([...this.placementActions(), ...this.otherBallActions()]),
      h("h3", {}, "Teams ", team),
      buttons(formations),
    );
    element.hidden = session.hello?.is_recording ?? false;
    return element;
  }

  private selectedRobotActions(): Action[] {
    const { pitch } = this;
    const action = (name: string, key: string, verb: string, getArguments = (): string => ""): Action => ({
      name,
      keys: key ? [key] : undefined,
      isShown: () => pitch.selected !== null && pitch.selected !== BALL,
      run: () => this.session.command(`${verb} ${this.nameOf(pitch.selected)} ${getArguments()}`),
    });
    const isDribbling = (): boolean => ((pitch.find(pitch.selected)?.lights ?? 0) & DRIBBLES) !== 0;
    return [
      action("Forward", "t", "nudge", () => `${ROBOT_NUDGE} 0 0`),
      action("Backward", "g", "nudge", () => `${-ROBOT_NUDGE} 0 0`),
      action("Turn left", "f", "nudge", () => `0 0 ${ROBOT_TURN_RAD_PER_S}`),
      action("Turn right", "h", "nudge", () => `0 0 ${-ROBOT_TURN_RAD_PER_S}`),
      action("Stop", " ", "drive", () => "0 0 0"),
      action("Kick", "k", "kick", () => `${KICK_SPEED}`),
      action("Chip", "l", "kick", () => `${CHIP_SPEED} ${CHIP_ANGLE}`),
      { ...action("Dribbler", "j", "dribble", () => `${isDribbling() ? 0 : DRIBBLER_RPM}`), isOn: isDribbling },
      action("Rotate by 45°", "", "place", () => this.rotatedPose()),
      action("Reset", "", "reset"),
      action("Switch off", "", "off"),
    ];
  }

  /** Returns the selected robot's position, and the multiple of 45° that follows its heading. */
  private rotatedPose(): string {
    const { position, heading } = this.pitch.find(this.pitch.selected) ?? { position: [0, 0], heading: 0 };
    const eighthsOfTurn = Math.round(heading / (Math.PI / 4));
    return `${position[0]} ${position[1]} ${(eighthsOfTurn + 1) * 45}`;
  }

  private selectedBallActions(): Action[] {
    const isShown = (): boolean => this.pitch.selected === BALL;
    const push = (label: string, key: string, x: number, y: number): Action => ({
      name: `Push the ball towards ${label}`,
      label,
      keys: [key],
      isShown,
      run: () => this.session.command(`push ${x} ${y}`),
    });
    return [
      push("+y", "w", 0, BALL_PUSH),
      push("−x", "a", -BALL_PUSH, 0),
      push("−y", "s", 0, -BALL_PUSH),
      push("+x", "d", BALL_PUSH, 0),
      {
        name: `Roll at ${BALL_ROLL} m/s`,
        keys: ["i"],
        isShown,
        run: () => this.session.command(`push ${BALL_ROLL} 0`),
      },
    ];
  }

  /** The keys 0 to 6 put the ball at the centre, the corners and the penalty marks. */
  private placementActions(): Action[] {
    const cornerX = (): number => this.setting("field.length") / 2 - CORNER_INSET_M;
    const cornerY = (): number => this.setting("field.width") / 2 - CORNER_INSET_M;
    // A penalty mark is measured from the far goal line.
    const markX = (): number => this.setting("field.penalty_mark") - this.setting("field.length") / 2;
    const places = [
      { name: "the centre", label: "Centre", point: () => [0, 0] },
      ...CORNERS.map(({ label, x, y }, i) => ({
        name: `corner ${i + 1}`,
        label,
        point: () => [x * cornerX(), y * cornerY()],
      })),
      { name: "penalty mark 1", label: "Mark −x", point: () => [-markX(), 0] },
      { name: "penalty mark 2", label: "Mark +x", point: () => [markX(), 0] },
    ];
    return places.map(({ name, label, point }, key) => ({
      name: `Ball to ${name}`,
      label,
      keys: [String(key)],
      run: () => this.session.command(`ball ${point().join(" ")}`),
    }));
  }

  private otherBallActions(): Action[] {
    const stopBall = (): void => {
      const [x, y] = this.pitch.find(BALL)?.position ?? [0, 0];
      this.session.command(`ball ${x} ${y}`);
    };
    const changeClickSpeed = (change: number): void => {
      this.clickSpeed = Math.max(CLICK_SPEED_STEP, this.clickSpeed + change);
      this.session.notify(`A click kicks at ${this.clickSpeed.toFixed(1)} m/s.`);
    };
    return [
      { name: "Stop the ball", label: "Stop", keys: ["`"], run: stopBall },
      { name: "Weaker kicks", label: "Weaker", keys: ["["], run: () => changeClickSpeed(-CLICK_SPEED_STEP) },
      { name: "Stronger kicks", label: "Stronger", keys: ["]"], run: () => changeClickSpeed(CLICK_SPEED_STEP) },
    ];
  }
}
