package dev.colonnade.internal.schedule;

import org.jspecify.annotations.Nullable;

/** The bridge to Flight Recorder, on a platform that has it. */
final class FlightRecording {
  /** What Flight Recorder is told. */
  interface Events {
    boolean isRecording();

    Object begin();

    void commit(Object event, String system, int entities);
  }

  private static final @Nullable Events EVENTS = find();

  private FlightRecording() {}

  static boolean isRecording() {
    return EVENTS != null && EVENTS.isRecording();
  }

  /** Returns null unless someone is recording. */
  static @Nullable Object begin() {
    return EVENTS != null && EVENTS.isRecording() ? EVENTS.begin() : null;
  }

  static void commit(Object event, String system, int entities) {
    if (EVENTS != null) {
      EVENTS.commit(event, system, entities);
    }
  }

  // The events are found by name, because TeaVM follows every direct call and lacks jdk.jfr. The
  // name comes from a class literal, so that it survives obfuscation.
  private static @Nullable Events find() {
    ClassLoader loader = FlightRecording.class.getClassLoader();
    try {
      Class.forName("jdk.jfr.FlightRecorder", false, loader);
      Object[] found = Class.forName(SystemEvents.class.getName(), true, loader).getEnumConstants();
      return found == null ? null : (Events) found[0];
    } catch (ClassNotFoundException | LinkageError absent) {
      return null;
    }
  }
}
