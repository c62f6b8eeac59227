package dev.colonnade.internal.state.save.replay;

import dev.colonnade.World;
import dev.colonnade.internal.event.EventQueue;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.schedule.InputListener;
import dev.colonnade.internal.state.save.SavedLabels;
import dev.colonnade.internal.state.save.SavedSingletons;
import dev.colonnade.internal.state.save.WorldCapture;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.world.Engine;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes to a tape what reaches a world from outside. What its own code does will happen again in a
 * replay.
 */
public final class Recorder implements InputListener {
  private final Engine engine;
  private final EventTypes events;
  private final SavedSingletons singletons;
  private final List<String> systems;
  private final RecordingData data;
  // The thread that is running work that a step posted. Any thread that posts reads it.
  private volatile @Nullable Thread inside;

  private Recorder(Engine engine) {
    this.engine = engine;
    events = new EventTypes(engine);
    singletons = new SavedSingletons(engine);
    systems = SavedLabels.ofSystems(engine.scheduler().capture());
    data =
        new RecordingData(
            WorldCapture.of(engine), UnreadState.of(engine, events), engine.checksum());
  }

  public static Recorder start(Engine engine) {
    checkIdle(engine, "start a recording");
    Recorder recorder = new Recorder(engine);
    engine.scheduler().setListener(recorder);
    return recorder;
  }

  static void checkIdle(Engine engine, String action) {
    engine.guard().checkBetweenSteps(action);
    if (engine.scheduler().listener() instanceof Recorder) {
      throw new IllegalStateException(
          "Cannot "
              + action
              + " in a world that is being recorded. Call stop() on its recording first.");
    }
  }

  public RecordingData data() {
    return data;
  }

  public void stop() {
    engine.scheduler().setListener(NONE);
  }

  @Override
  public void sending(EventQueue queue, Object event) {
    if (isOutside()) {
      data.add(new Input.Sent(events.pack(queue, event)));
    }
  }

  @Override
  public void setting(ResourceCell cell, Object resource) {
    SavedValue saved = isOutside() ? singletons.packResource(cell, resource) : null;
    if (saved != null) {
      data.add(new Input.ResourceSet(saved));
    }
  }

  @Override
  public void switched(int system, boolean enabled) {
    if (isOutside()) {
      data.add(new Input.Switched(systems.get(system), enabled));
    }
  }

  @Override
  public void timeAdded(int schedule, float delta) {
    if (isOutside()) {
      data.add(new Input.TimeAdded(nameOf(schedule), delta));
    }
  }

  @Override
  public void stepped(int schedule, float delta) {
    if (isOutside()) {
      data.add(new Input.Stepped(nameOf(schedule), delta, engine.checksum()));
    }
  }

  @Override
  public void ran(List<Integer> chosen, float delta) {
    if (isOutside()) {
      data.add(new Input.Ran(chosen.stream().map(systems::get).toList(), delta, engine.checksum()));
    }
  }

  @Override
  public Consumer<World> posted(Consumer<World> work) {
    if (!engine.guard().isSteppingOnThisThread() && !Thread.currentThread().equals(inside)) {
      return work;
    }
    return world -> {
      inside = Thread.currentThread();
      try {
        work.accept(world);
      } finally {
        inside = null;
      }
    };
  }

  private boolean isOutside() {
    return inside == null && !engine.guard().isStepping();
  }

  private String nameOf(int schedule) {
    return engine.definition().schedules().get(schedule).name();
  }
}
