package dev.colonnade.internal.schedule;

/**
 * The bridge to Flight Recorder. No class of {@code jdk.jfr} is linked unless the platform has it.
 */
final class FlightRecording {
  private static final boolean AVAILABLE = isAvailable();

  private FlightRecording() {}

  static boolean isRecording() {
    return AVAILABLE && SystemEvents.isRecording();
  }

  /** Only while recording. */
  static Object begin() {
    return SystemEvents.begin();
  }

  static void commit(Object event, String system, int entities) {
    SystemEvents.commit(event, system, entities);
  }

  private static boolean isAvailable() {
    try {
      return Class.forName("jdk.jfr.FlightRecorder", false, FlightRecording.class.getClassLoader())
          != null;
    } catch (ClassNotFoundException | LinkageError absent) {
      return false;
    }
  }
}
