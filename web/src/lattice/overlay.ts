import type { Session } from "../app/session";
import type { Analysis, Mark, Overlay, OverlayReport } from "../protocol";
import type { Action } from "../ui/actions";
import { h, hiddenPanel, hint, staleNote, swatch, update } from "../ui/dom";
import { hex } from "../ui/format";

/** The switch and the panel of a world's analysis, such as its loads. Frames bring the colours. */
export class OverlayControls {
  readonly tool: Action;
  readonly panel: HTMLElement;
  private readonly content = h("div", { className: "analysis" });

  constructor(
    private readonly session: Session,
    analysis: Analysis,
    private readonly showMarks: (marks: Mark[]) => void,
  ) {
    this.panel = hiddenPanel(analysis.name, this.content);
    this.tool = {
      name: analysis.name,
      icon: "weight",
      keys: ["l"],
      isRemembered: true,
      isOn: () => this.isOn,
      run: () => this.toggle(),
    };
    session.on("overlay", (report) => {
      if (this.isOn) this.show(report);
    });
    if (analysis.is_shown) this.toggle();
  }

  private get isOn(): boolean {
    return !this.panel.hidden;
  }

  private toggle(): void {
    this.panel.hidden = this.isOn;
    this.session.send({ type: "overlay", show: this.isOn });
    this.show({ type: "overlay", overlay: null, error: "", is_stale: true });
  }

  private show({ overlay, error, is_stale }: OverlayReport): void {
    this.showMarks(overlay?.marks ?? []);
    // The note keeps its line while it is empty, so that the panels below do not jump.
    const note = staleNote(is_stale ? "Working it out for this moment…" : "\u00a0");
    update(this.content, ...(overlay ? describe(overlay) : []), error !== "" && hint(error), note);
  }
}

function describe({ lines, is_alarm, legend }: Overlay): HTMLElement[] {
  const [verdict, ...details] = lines;
  const swatches = legend.map(({ color, text }) => h("span", {}, swatch(hex(color)), text));
  return [
    h("p", { className: is_alarm ? "verdict alarm" : "verdict" }, verdict),
    ...details.map((line) => h("p", {}, line)),
    h("p", { className: "key" }, ...swatches),
  ];
}
