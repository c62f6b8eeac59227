package dev.colonnade.internal.schedule;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/** Makes the Flight Recorder event of a system's run. */
final class SystemEvents {
  private SystemEvents() {}

  // The first test keeps the event class, whose registration is slow, unloaded until someone
  // records.
  static boolean isRecording() {
    return FlightRecorder.isInitialized() && new SystemEvent().isEnabled();
  }

  static Object begin() {
    SystemEvent event = new SystemEvent();
    event.begin();
    return event;
  }

  static void commit(Object begun, String system, int entities) {
    SystemEvent event = (SystemEvent) begun;
    event.system = system;
    event.entities = entities;
    event.commit();
  }

  @Name("dev.colonnade.System")
  @Label("System Run")
  @Category("Colonnade")
  @StackTrace(false)
  static final class SystemEvent extends Event {
    @Label("System")
    String system = "";

    @Label("Entities")
    int entities;
  }
}
