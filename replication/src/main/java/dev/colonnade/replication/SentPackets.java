package dev.colonnade.replication;

/** Remembers when a connection's last packets were written, and which of them the client has. */
final class SentPackets {
  // The view's time, by sequence number modulo the length.
  private final long[] times = new long[PacketLimits.HISTORY];
  private long last;
  private long oldestUsable = 1;
  private long acknowledged;

  /** Packets count from 1. */
  long nextSequence() {
    return last + 1;
  }

  void add(long time) {
    times[(int) (++last % times.length)] = time;
    oldestUsable = Math.max(oldestUsable, last - times.length + 1);
  }

  void acknowledge(long sequence) {
    if (sequence > acknowledged && sequence <= last) {
      acknowledged = sequence;
    }
  }

  /** Keeps any packet so far from being a base. */
  void forget() {
    oldestUsable = last + 1;
  }

  /** The packet that the next one builds on, or 0 if it must hold everything. */
  long base() {
    return acknowledged >= oldestUsable ? acknowledged : 0;
  }

  long timeOfBase() {
    return base() == 0 ? 0 : times[(int) (acknowledged % times.length)];
  }
}
