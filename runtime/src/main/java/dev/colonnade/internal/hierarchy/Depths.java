package dev.colonnade.internal.hierarchy;

/**
 * The number of each entity's ancestors.
 *
 * <p>Once they have been read, each change of parent corrects the depths below it, which for a leaf
 * is one number. When those corrections have cost as much as starting again would, they stop until
 * the next read. So a world that never reads depths pays nothing.
 */
final class Depths {
  private final Hierarchy hierarchy;

  // By entity index, and 0 beyond the array.
  private int[] depths = {};

  // How many more depths may be corrected. If it is negative, none can be trusted.
  private int allowance = -1;

  Depths(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  /** Systems on several threads may read at once, while nothing changes. */
  synchronized int[] read() {
    int linked = hierarchy.indexLimit();
    if (allowance < 0) {
      if (depths.length != linked) {
        depths = new int[linked];
      }
      for (int index = 0; index < linked; index++) {
        if (hierarchy.parentOf(index) == Hierarchy.NONE) {
          allowance = linked;
          correct(index);
        }
      }
    }
    allowance = linked;
    return depths;
  }

  /** Corrects the depths of an entity whose parent has changed, and of its descendants. */
  void correct(int root) {

    for (int at = root;
        at != Hierarchy.NONE && allowance >= 0;
        at = hierarchy.nextBelow(root, at)) {
      int parent = hierarchy.parentOf(at);
      depths[at] = parent == Hierarchy.NONE ? 0 : depths[parent] + 1;
      allowance--;
    }
  }

  /** Takes note that any link, or the number of them, may have changed. */
  void invalidate() {
    allowance = -1;
  }

  void trim() {
    depths = new int[0];
    invalidate();
  }

  long bytes() {
    return (long) depths.length * Integer.BYTES;
  }
}
