package dev.colonnade.internal.state.save;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.LoadOption;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.mutation.AccessGuard;
import dev.colonnade.internal.mutation.CommandRunner;
import dev.colonnade.internal.mutation.Mutations;
import dev.colonnade.internal.schedule.Scheduler;
import dev.colonnade.internal.schedule.SchedulerState;
import dev.colonnade.internal.state.WorldState;
import dev.colonnade.internal.state.save.model.SavedGaps;
import dev.colonnade.internal.state.save.model.SavedIds;
import dev.colonnade.internal.state.save.model.SavedWorld;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.util.Arguments;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Loads or merges a file into a world. A file is fitted to the world in full, which may refuse it,
 * before anything changes.
 */
public final class WorldLoader {
  private final AccessGuard guard;
  private final EntityTable entities;
  private final ComponentRegistry registry;
  private final DataTypes types;
  private final Mutations mutations;
  private final CommandRunner runner;
  private final SavedSingletons singletons;
  private final Scheduler scheduler;
  private final WorldState state;

  public WorldLoader(
      AccessGuard guard,
      EntityTable entities,
      ComponentRegistry registry,
      DataTypes types,
      Mutations mutations,
      CommandRunner runner,
      SavedSingletons singletons,
      Scheduler scheduler,
      WorldState state) {
    this.guard = guard;
    this.entities = entities;
    this.registry = registry;
    this.types = types;
    this.mutations = mutations;
    this.runner = runner;
    this.singletons = singletons;
    this.scheduler = scheduler;
    this.state = state;
  }

  public void load(Format format, FileSource source, LoadOption[] options) {
    guard.checkBetweenSteps("load a world");
    PendingLoad load = decode(format, source, options, this::prepareLoad);
    runner.complete(load::apply);
  }

  public Map<Entity, Entity> merge(Format format, FileSource source, LoadOption[] options) {
    guard.checkChange("merge a saved world");
    PendingEntities pending = decode(format, source, options, this::prepareMerge);
    return runner.complete(pending::merge);
  }

  public PendingLoad prepareLoad(SavedWorld saved, DataLosses losses) {
    return new PendingLoad(saved, losses);
  }

  private PendingEntities prepareMerge(SavedWorld saved, DataLosses losses) {
    return prepareEntities(saved, losses).checkMergeable();
  }

  private PendingEntities prepareEntities(SavedWorld saved, DataLosses losses) {
    return new PendingEntities(entities, registry, types, mutations, saved, losses);
  }

  private static <T> T decode(
      Format format,
      FileSource source,
      LoadOption[] options,
      BiFunction<SavedWorld, DataLosses, T> fit) {
    boolean lossAllowed =
        List.of(Arguments.present(options, "options")).contains(LoadOption.ALLOW_DATA_LOSS);
    return source.read(
        in -> {
          DataLosses losses = new DataLosses();
          T fitted = fit.apply(format.read(in), losses);
          if (!lossAllowed) {
            losses.refuseAny(
                "Mark what was renamed with @FormerName, or pass LoadOption.ALLOW_DATA_LOSS.");
          }
          return fitted;
        });
  }

  /** A file that is decoded in full, and ready to take the place of the world's contents. */
  public final class PendingLoad {
    private final SavedWorld saved;
    private final PendingEntities pendingEntities;
    private final List<Runnable> pendingSingletons;
    private final SchedulerState time;

    private PendingLoad(SavedWorld saved, DataLosses losses) {
      this.saved = saved;
      pendingEntities = prepareEntities(saved, losses);
      pendingSingletons = singletons.prepareAll(saved, losses);
      time = SavedClocks.unpack(saved, scheduler.capture(), losses);
    }

    /**
     * Replaces the contents. If memory runs out on the way, the world is left without entities. The
     * caller must {@link CommandRunner#complete} this, which runs what the add hooks commanded.
     */
    private void apply() {
      boolean crowded = pendingEntities.checkRoom(true);
      scheduler.posts().dropOwn();
      state.clear(Cause.LOADED);
      if (crowded) {
        mutations.trim();
      }
      scheduler.restore(time);
      install();
      pendingEntities.fireAddHooks(saved.ids().alive());
    }

    /**
     * Replaces the contents as they were in the middle of a run. Add hooks fire, so that what they
     * make outside the world, such as physics bodies, exists. What they do to the state is undone,
     * because the file already holds what they did the first time.
     *
     * @param whileEmpty runs before the entities are placed for good
     * @param whenPlaced runs after that, before anything that a hook threw is passed on
     */
    public void resume(Runnable whileEmpty, Runnable whenPlaced) {

      runner.complete(
          () -> {
            apply();
            runner.discardHookCommands();
            scheduler.posts().dropOwn();
            state.clearWithoutHooks();
            whileEmpty.run();
            // The hooks may have changed the first objects in place.
            new PendingLoad(saved, new DataLosses()).install();
            whenPlaced.run();
          });
    }

    private void install() {
      SavedIds ids = saved.ids();
      entities.reset(ids.alive(), ids.free(), ids.retired(), ids.freshGeneration());
      pendingEntities.place(ids.alive());
      pendingSingletons.forEach(Runnable::run);
      for (SavedGaps gaps : saved.gaps()) {
        mutations.putGaps(
            new Storage.Gaps(entities.locate(ids.alive()[gaps.entity()]), gaps.rows()));
      }
    }
  }
}
