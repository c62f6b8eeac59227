package dev.colonnade.internal.state.save;

import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.world.Engine;
import java.util.List;
import java.util.stream.Stream;

/**
 * A file, decoded in full and ready to take the place of a world's contents. Making it may refuse
 * the file and changes nothing.
 */
public final class PendingLoad {
  private final Engine engine;
  private final SavedWorld saved;
  private final PendingEntities pendingEntities;
  private final SchedulerState scheduler;
  private final List<Runnable> singletons;

  public PendingLoad(Engine engine, SavedWorld saved, DataLosses losses) {
    this.engine = engine;
    this.saved = saved;
    pendingEntities = new PendingEntities(engine, saved, losses);
    singletons = prepareSingletons(losses);
    scheduler = SavedClocks.unpack(saved, engine.scheduler().capture(), losses);
  }

  /**
   * Replaces the contents. The caller must {@link CommandRunner#finish}, which runs what the add
   * hooks commanded.
   */
  void apply() {
    engine.clear();
    engine.scheduler().restore(scheduler);
    install(singletons);
    pendingEntities.fireAddHooks(saved.ids().alive());
  }

  /**
   * As {@link #apply}, and then undoes what the add hooks did to the state, which already holds
   * what they did the first time. What they made outside it, such as physics bodies, stays.
   *
   * @param whileEmpty runs before the entities are placed for good
   */
  public void resume(Runnable whileEmpty) {
    List<Runnable> untouchedSingletons = prepareSingletons(new DataLosses());
    apply();
    engine.runner().discardHookCommands();
    engine.hierarchy().clear();
    engine.storage().clear();
    engine.events().clear();
    whileEmpty.run();
    install(untouchedSingletons);
  }

  private void install(List<Runnable> decodedSingletons) {
    SavedIds ids = saved.ids();
    engine.entities().reset(ids.alive(), ids.free(), ids.retired(), ids.freshGeneration());
    pendingEntities.place(ids.alive());
    decodedSingletons.forEach(Runnable::run);
  }

  private List<Runnable> prepareSingletons(DataLosses losses) {
    SavedSingletons cells = new SavedSingletons(engine);
    return Stream.concat(
            saved.resources().stream().map(value -> cells.prepareResource(value, losses, false)),
            saved.systems().stream().map(value -> cells.prepareSystem(value, losses)))
        .toList();
  }
}
