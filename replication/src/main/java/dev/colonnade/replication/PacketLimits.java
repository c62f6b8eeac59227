package dev.colonnade.replication;

/** The limits of replication, which the manual states. */
final class PacketLimits {
  static final int BYTES = 16 << 20;

  /** That one client sees. */
  static final int ENTITIES = 1 << 20;

  /** In one packet. A tag takes only one of its bytes. */
  static final int COMPONENTS = 1 << 22;

  /** Strings, objects, items and the like in one packet, at any depth. */
  static final int DATA_VALUES = 1 << 21;

  /** That one client is told of. */
  static final int VARIANTS = 1024;

  static final int VARIANT_NAME = 256;

  /**
   * The sizes of the different sets of components in one packet, added up. A set costs the world
   * far more memory than its bytes.
   */
  static final int COMPONENTS_IN_SETS = 1 << 17;

  /** How many packets back a base may lie. The distance takes one byte. */
  static final int HISTORY = 255;

  private PacketLimits() {}
}
