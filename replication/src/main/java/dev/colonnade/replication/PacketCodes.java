package dev.colonnade.replication;

/** The codes in the body of a packet. */
final class PacketCodes {
  // What a record says of its entity index.
  static final int GONE = 0;
  static final int WHOLE = 1;
  static final int CHANGED = 2;
  static final int CHANGED_WITH_PARENT = 3;
  static final int RECORD_KINDS = 4;

  // What an entry says of its component.
  static final int ALL_FIELDS = 0;
  static final int SOME_FIELDS = 1;
  static final int REMOVED = 2;
  static final int ENTRY_KINDS = 3;

  /** Ends the entries of a record. An entry's code is therefore one higher. */
  static final int END = 0;

  private PacketCodes() {}
}
