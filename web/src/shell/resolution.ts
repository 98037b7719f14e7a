// Trades sharpness for smoothness on a device that cannot draw every pixel in time.

/** A 50 Hz television that misses no frame counts as quick. */
const SLOW_FRAME_S = 1 / 44;
const QUICK_FRAME_S = 1 / 49;
const WINDOW_S = 1;
const LEAST_SCALE = 0.4;
const STEP = 0.8;

export class Resolution {
  /** The share of the display's pixels, along each side, that is drawn. */
  scale = 1;
  private seconds = 0;
  private frames = 0;
  private quickWindows = 0;
  /** Doubles after each step up, so that a scale on the edge does not flicker. */
  private patience = 3;
  /** The frame time at full scale, while trying whether fewer pixels help. */
  private fullFrameS = 0;
  /** A frame time that fewer pixels did not improve: a 30 Hz television, or a battery saver. */
  private cappedFrameS = 0;

  /** Counts a frame. Returns true if `scale` has changed. */
  observe(frameS: number): boolean {
    // One long stall (a hidden tab, a shader being compiled) says little about the rest.
    this.seconds += Math.min(frameS, WINDOW_S / 5);
    this.frames++;
    if (this.seconds < WINDOW_S) return false;
    const before = this.scale;
    this.judge(this.seconds / this.frames);
    this.seconds = 0;
    this.frames = 0;
    return this.scale !== before;
  }

  private judge(frameS: number): void {
    const slow = frameS > Math.max(SLOW_FRAME_S, this.cappedFrameS * 1.2);
    const quick = frameS < Math.max(QUICK_FRAME_S, this.cappedFrameS * 1.05);
    this.quickWindows = quick ? this.quickWindows + 1 : 0;
    if (slow && this.scale > LEAST_SCALE) {
      if (this.scale === 1) this.fullFrameS = frameS;
      this.scale = Math.max(LEAST_SCALE, this.scale * STEP);
    } else if (slow && frameS < 1 / 22 && Math.abs(frameS / this.fullFrameS - 1) < 0.05) {
      this.cappedFrameS = frameS;
      this.scale = 1;
    } else if (this.quickWindows >= this.patience && this.scale < 1) {
      this.scale = Math.min(1, this.scale / STEP);
      this.quickWindows = 0;
      this.patience *= 2;
    }
  }
}
