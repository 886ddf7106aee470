/** The fraction of a moving average that each new value takes. */
const SMOOTHING = 0.1;

/** Measures how long pictures take, as moving averages. */
export class FrameTimer {
  /** The time from one picture to the next. */
  intervalMs = 0;
  /** The time that the page works on one picture. */
  drawMs = 0;
  /** The time that the GPU works on one. It is null until it is asked for and known. */
  gpuMs: number | null = null;
  private extension: { TIME_ELAPSED_EXT: number } | null = null;
  private query: WebGLQuery | null = null;
  private isQuerying = false;
  private startMs = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly device: string,
  ) {}

  get timesGpu(): boolean {
    return this.extension !== null;
  }

  /** Starts or stops timing the GPU, and reports whether the browser allows that. */
  toggleGpuTiming(): boolean {
    const wasOn = this.timesGpu;
    this.extension = wasOn ? null : this.gl.getExtension("EXT_disjoint_timer_query_webgl2");
    this.gpuMs = null;
    return wasOn || this.timesGpu;
  }

  begin(now: number): void {
    const { gl, extension, query } = this;
    this.intervalMs += SMOOTHING * (Math.min(now - this.startMs, 1000) - this.intervalMs);
    this.startMs = now;
    // A query's result comes some pictures later, and only then does the next query begin.
    if (query && gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) {
      if (extension) this.gpuMs = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
      gl.deleteQuery(query);
      this.query = null;
    }
    this.isQuerying = extension !== null && !this.query;
    if (!extension || !this.isQuerying) return;
    this.query = gl.createQuery();
    gl.beginQuery(extension.TIME_ELAPSED_EXT, this.query);
  }

  end(): void {
    if (this.extension && this.isQuerying) this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.drawMs += SMOOTHING * (performance.now() - this.startMs - this.drawMs);
  }
}
