/** The share of a running mean that each new value takes. */
const WEIGHT = 0.1;

/** Times the pictures, in milliseconds. */
export class Stopwatch {
  /** From one picture to the next, and of the page's work for one. */
  interval = 0;
  draw = 0;
  /** null until it is asked for and known. */
  gpu: number | null = null;
  private timer: { TIME_ELAPSED_EXT: number } | null = null;
  private query: WebGLQuery | null = null;
  private isQuerying = false;
  private began = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly device: string,
  ) {}

  get timesGpu(): boolean {
    return this.timer !== null;
  }

  /** Starts or stops timing the GPU, and reports whether the browser allows that. */
  toggleGpu(): boolean {
    const wasOn = this.timesGpu;
    this.timer = wasOn ? null : this.gl.getExtension("EXT_disjoint_timer_query_webgl2");
    this.gpu = null;
    return wasOn || this.timesGpu;
  }

  begin(now: number): void {
    const { gl, timer, query } = this;
    this.interval += WEIGHT * (Math.min(now - this.began, 1000) - this.interval);
    this.began = now;
    if (query && gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) {
      if (timer) this.gpu = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
      gl.deleteQuery(query);
      this.query = null;
    }
    this.isQuerying = timer !== null && !this.query;
    if (!timer || !this.isQuerying) return;
    this.query = gl.createQuery();
    gl.beginQuery(timer.TIME_ELAPSED_EXT, this.query);
  }

  end(): void {
    if (this.timer && this.isQuerying) this.gl.endQuery(this.timer.TIME_ELAPSED_EXT);
    this.draw += WEIGHT * (performance.now() - this.began - this.draw);
  }
}
