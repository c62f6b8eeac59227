package dev.colonnade.internal.world;

import dev.colonnade.Codec;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.Dispatcher;
import dev.colonnade.internal.schedule.parallel.ParallelDispatcher;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Limits;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.WorldDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects what a world is given, and checks that nothing is missing before any thread starts. */
public final class BaseWorldBuilder<W extends World> implements WorldBuilder<W> {

  private static final WorldParts.Threading ONE_THREAD =
      (guard, entities, structure) -> Dispatcher.CALLING_THREAD;

  private final WorldDefinition definition;
  private final Layout layout;
  private final Function<WorldBuilder<W>, W> constructor;
  private final List<Consumer<WorldParts>> settings = new ArrayList<>();
  private final Map<Class<?>, Codec<?>> codecs = new HashMap<>();
  private WorldParts.Threading threading = ONE_THREAD;
  private boolean mustBeSaveable;

  public BaseWorldBuilder(
      WorldDefinition definition, Layout layout, Function<WorldBuilder<W>, W> constructor) {
    this.definition = definition;
    this.layout = layout;
    this.constructor = constructor;
  }

  @Override
  public WorldBuilder<W> resource(Object resource) {
    Arguments.present(resource, "resource");
    settings.add(parts -> parts.resources.cellFor(resource).value = resource);
    return this;
  }

  @Override
  public <T> WorldBuilder<W> resource(Class<T> type, T resource) {
    return resource("", type, resource);
  }

  @Override
  public <T> WorldBuilder<W> resource(String name, Class<T> type, T resource) {
    Arguments.present(name, "resource name");
    Resources.checkFits(type, resource);
    settings.add(parts -> parts.resources.cell(type, name).value = resource);
    return this;
  }

  @Override
  public WorldBuilder<W> systems(Object instance) {
    Arguments.present(instance, "system instance");
    settings.add(parts -> parts.systems.give(instance));
    return this;
  }

  @Override
  public WorldBuilder<W> threads(int count) {
    if (count < 1 || count > Limits.THREADS) {
      throw new IllegalArgumentException(
          String.format(
              "The number of threads is %s. Pass 1 to %s; the calling thread is one of them.",
              count, Limits.THREADS));
    }
    // This is the only way to the executor, so a program that never calls it can do without
    // threads.
    threading =
        count == 1
            ? ONE_THREAD
            : (guard, entities, structure) ->
                new ParallelDispatcher(definition.name(), count, guard, entities, structure);
    return this;
  }

  @Override
  public <T> WorldBuilder<W> codec(Class<T> type, Codec<T> codec) {
    codecs.put(Arguments.present(type, "codec's type"), Arguments.present(codec, "codec"));
    return this;
  }

  @Override
  public WorldBuilder<W> requireSaveable() {
    mustBeSaveable = true;
    return this;
  }

  @Override
  public W build() {
    W world = constructor.apply(this);
    WorldParts parts = ((BaseWorld) world).parts;
    settings.forEach(setting -> setting.accept(parts));
    parts.resources.makeDefaults();
    parts.systems.makeDefaults();
    List<String> missing = parts.systems.missing();
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "Cannot build "
              + definition.name()
              + ". Use its builder() to give it:\n  "
              + String.join("\n  ", missing));
    }
    List<String> obstacles = mustBeSaveable ? parts.obstaclesToSaving() : List.of();
    if (!obstacles.isEmpty()) {
      throw new IllegalStateException(
          String.format(
              "Cannot build %s, which must be saveable:\n  %s\n%s",
              definition.name(),
              String.join("\n  ", obstacles),
              DataFault.wayRound("the component or resource")));
    }
    parts.dispatcher.start();
    return world;
  }

  /** Called by the constructor of the world, which is not usable until {@link #build} returns. */
  WorldParts assemble(World world) {
    return new WorldParts(world, definition, layout, threading, new Codecs(codecs));
  }
}
