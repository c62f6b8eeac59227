package dev.colonnade.internal.util;

/**
 * Room on the stack for the runtime's own work. A call that lacks it overflows at once, before it
 * has changed anything.
 *
 * <p>Any method call can overflow, so neither a row's move nor a {@code finally} block can be made
 * safe from within. Java cannot tell how much stack is left, so the room is tried out. That costs
 * time in proportion to its size, which is why there are three. A frame has 64 bytes once HotSpot
 * has compiled it, and more until then.
 */
public enum StackReserve {
  /** Enough to begin and end a step, or to make one direct change. */
  STEP(32),

  /** Enough to change the structure too, and to work with threads. */
  CHANGES(96),

  /**
   * Enough to load and initialise classes too. A class that overflows there is lost to the whole
   * JVM.
   */
  NEW_CODE(320);

  private final int frames;

  StackReserve(int frames) {
    this.frames = frames;
  }

  /** Throws {@link StackOverflowError} unless this much is left. */
  public void require() {
    descend(frames, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  }

  @SuppressWarnings("UnusedVariable") // They fill the stack more cheaply than further calls.
  private static void descend(
      int frames,
      int a,
      int b,
      int c,
      int d,
      int e,
      int f,
      int g,
      int h,
      int i,
      int j,
      int k,
      int l,
      int m,
      int n,
      int o,
      int p) {
    if (frames > 0) {
      descend(frames - 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    }
  }
}
