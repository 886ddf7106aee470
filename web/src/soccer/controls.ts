import type { Session } from "../app/session";
import { unchangeable } from "../app/tools";
import { DRIBBLES } from "../protocol";
import type { Action, Actions } from "../ui/actions";
import { h, panel } from "../ui/dom";
import { BALL, type Pitch } from "./pitch";

const [PUSH, NUDGE, TWIST] = [0.5, 0.25, 1]; // m/s, m/s and rad/s
const FORMATIONS = {
  "Formation 1": "1",
  "Formation 2": "2",
  "In the margin": "margin",
  "Off the field": "outside",
  "All on": "on",
  "All off": "off",
};

/** What can be done to the ball, a robot and the teams. Their keys are grSim's, and work while the thing is selected. */
export class Controls {
  /** What a click on the ground does to the ball, and at what speed. */
  click: "select" | "place" | "kick" | "chip" = "select";
  power = 3;

  constructor(
    private readonly session: Session,
    private readonly pitch: Pitch,
    private readonly setting: (name: string) => number,
  ) {}

  /** Why nothing can be done, if so. */
  get obstacle(): string {
    return unchangeable(this.session);
  }

  command(line: string): void {
    this.session.send({ type: "command", line });
  }

  /** Such as "blue 3". */
  nameOf(body: number | null): string {
    return this.session.hello?.stage.names?.[body ?? -1] ?? "";
  }

  /** Does what a click on the ground is set to do, and reports whether that is anything. */
  clickAt(x: number, y: number): boolean {
    const spot = `${x.toFixed(3)} ${y.toFixed(3)}`;
    if (this.click === "place") this.command(`ball ${spot}`);
    else if (this.click !== "select")
      this.command(`shoot ${spot} ${this.power.toFixed(1)} ${this.click === "chip" ? 45 : 0}`);
    return this.click !== "select";
  }

  clickTools(): Action[] {
    const mode = (click: Controls["click"]): Pick<Action, "isOn" | "run" | "obstacle"> => ({
      isOn: () => this.click === click,
      obstacle: () => this.obstacle,
      run: () => {
        this.click = this.click === click ? "select" : click;
      },
    });
    return [
      { name: "Click to place the ball", icon: "pin", keys: ["p"], ...mode("place") },
      { name: "Click to kick", icon: "kick", keys: [";"], ...mode("kick") },
      { name: "Click to chip", icon: "chip", keys: ["'"], ...mode("chip") },
    ];
  }

  panel(actions: Actions): HTMLElement {
    const group = (list: Action[]): HTMLElement =>
      h(
        "div",
        { className: "buttons" },
        ...actions.buttons(list.map((action) => ({ obstacle: () => this.obstacle, ...action }))),
      );
    const team = h("select", { ariaLabel: "Team" }, ...["both", "blue", "yellow"].map((name) => h("option", {}, name)));
    const formations = Object.entries(FORMATIONS).map(([name, word]) => ({
      name,
      run: () => this.command(`formation ${word} ${team.value}`),
    }));
    const element = panel(
      "Controls",
      group(this.robotActions()),
      group(this.ballActions()),
      h("h3", {}, "Ball"),
      group(this.spotActions()),
    );
    element.append(h("h3", {}, "Teams ", team), group(formations));
    element.hidden = this.session.hello?.is_recording ?? false;
    return element;
  }

  private robotActions(): Action[] {
    const { pitch } = this;
    const isShown = (): boolean => pitch.selected !== null && pitch.selected !== BALL;
    const action = (name: string, key: string, verb: string, rest: () => string | number = () => ""): Action => ({
      name,
      isShown,
      keys: key ? [key] : undefined,
      run: () => this.command(`${verb} ${this.nameOf(pitch.selected)} ${rest()}`),
    });
    const dribbles = (): boolean => Boolean((pitch.find(pitch.selected)?.lights ?? 0) & DRIBBLES);
    const turned = (): string => {
      const { place, heading } = pitch.find(pitch.selected) ?? { place: [0, 0], heading: 0 };
      return `${place[0]} ${place[1]} ${Math.round((heading * 4) / Math.PI + 1) * 45}`;
    };
    return [
      action("Forward", "t", "nudge", () => `${NUDGE} 0 0`),
      action("Backward", "g", "nudge", () => `${-NUDGE} 0 0`),
      action("Turn left", "f", "nudge", () => `0 0 ${TWIST}`),
      action("Turn right", "h", "nudge", () => `0 0 ${-TWIST}`),
      action("Stop", " ", "drive", () => "0 0 0"),
      action("Kick", "k", "kick", () => 8),
      action("Chip", "l", "kick", () => `${3 * Math.SQRT2} 45`),
      { ...action("Dribbler", "j", "dribble", () => (dribbles() ? 0 : 10_000)), isOn: dribbles },
      action("Rotate by 45°", "", "place", turned),
      action("Reset", "", "reset"),
      action("Switch off", "", "off"),
    ];
  }

  private ballActions(): Action[] {
    const isShown = (): boolean => this.pitch.selected === BALL;
    const push = (label: string, key: string, x: number, y: number): Action => ({
      name: `Push the ball towards ${label}`,
      label,
      keys: [key],
      isShown,
      run: () => this.command(`push ${x} ${y}`),
    });
    const roll: Action = { name: "Roll at 2 m/s", keys: ["i"], isShown, run: () => this.command("push 2 0") };
    return [
      push("+y", "w", 0, PUSH),
      push("−x", "a", -PUSH, 0),
      push("−y", "s", 0, -PUSH),
      push("+x", "d", PUSH, 0),
      roll,
    ];
  }

  private spotActions(): Action[] {
    const spot = (
      label: string,
      name: string,
      key: number,
      at: (length: number, width: number) => number[],
    ): Action => ({
      name: `Ball to ${name}`,
      label,
      keys: [String(key)],
      run: () => this.command(`ball ${at(this.setting("field.length"), this.setting("field.width")).join(" ")}`),
    });
    const corners = [
      [-1, 1, "↖"],
      [-1, -1, "↙"],
      [1, 1, "↗"],
      [1, -1, "↘"],
    ] as const;
    const strengthen = (change: number): void => {
      this.power = Math.max(0.1, this.power + change);
      this.session.notify(`A click kicks at ${this.power.toFixed(1)} m/s.`);
    };
    return [
      spot("Centre", "the centre", 0, () => [0, 0]),
      ...corners.map(([x, y, arrow], i) =>
        spot(arrow, `corner ${i + 1}`, i + 1, (length, width) => [x * (length / 2 - 0.2), y * (width / 2 - 0.2)]),
      ),
      ...[-1, 1].map((side, i) =>
        spot(side < 0 ? "Mark −x" : "Mark +x", `penalty mark ${i + 1}`, i + 5, (length) => [
          side * (this.setting("field.penalty_mark") - length / 2),
          0,
        ]),
      ),
      {
        name: "Stop the ball",
        label: "Stop",
        keys: ["`"],
        run: () => this.command(`ball ${this.pitch.find(BALL)?.place.slice(0, 2).join(" ")}`),
      },
      { name: "Weaker kicks", label: "Weaker", keys: ["["], run: () => strengthen(-0.1) },
      { name: "Stronger kicks", label: "Stronger", keys: ["]"], run: () => strengthen(0.1) },
    ];
  }
}
