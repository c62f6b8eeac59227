package dev.colonnade.internal.schedule;

import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.FlightRecorder;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;

/** Makes the Flight Recorder event of a system's run. */
enum SystemEvents implements FlightRecording.Events {
  INSTANCE;

  // The first test keeps the event class, which is slow to register, unloaded until it is needed.
  @Override
  public boolean isRecording() {
    return FlightRecorder.isInitialized() && new SystemEvent().isEnabled();
  }

  @Override
  public Object begin() {
    SystemEvent event = new SystemEvent();
    event.begin();
    return event;
  }

  @Override
  public void commit(Object begun, String system, int entities) {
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
