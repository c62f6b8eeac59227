package dev.colonnade.internal.world;

import dev.colonnade.Codec;
import dev.colonnade.World;
import dev.colonnade.WorldBuilder;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.schedule.SystemRegistry;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.WorldCore;
import dev.colonnade.spi.WorldDefinition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects what a world is given, and checks that nothing is missing before any thread starts. */
public final class EngineBuilder<W extends World> implements WorldBuilder<W> {
  private static final int MAX_THREADS = 1024;

  private final WorldDefinition definition;
  private final Layout layout;
  private final Function<WorldCore, W> constructor;
  private final List<Consumer<Engine>> gifts = new ArrayList<>();
  private final Map<Class<?>, Codec<?>> codecs = new HashMap<>();
  private int threads = 1;

  public EngineBuilder(
      WorldDefinition definition, Layout layout, Function<WorldCore, W> constructor) {
    this.definition = definition;
    this.layout = layout;
    this.constructor = constructor;
  }

  @Override
  public WorldBuilder<W> resource(Object resource) {
    Arguments.present(resource, "resource");
    gifts.add(engine -> engine.resources().cellFor(resource).value = resource);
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
    gifts.add(engine -> engine.resources().cell(type, name).value = resource);
    return this;
  }

  @Override
  public WorldBuilder<W> systems(Object instance) {
    Arguments.present(instance, "system instance");
    gifts.add(engine -> engine.scheduler().systemRegistry().give(instance));
    return this;
  }

  @Override
  public WorldBuilder<W> threads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException(
          "The number of threads is "
              + count
              + ". Pass 1 to "
              + MAX_THREADS
              + "; the calling thread is one of them.");
    }
    threads = count;
    return this;
  }

  @Override
  public <T> WorldBuilder<W> codec(Class<T> type, Codec<T> codec) {
    codecs.put(Arguments.present(type, "codec's type"), Arguments.present(codec, "codec"));
    return this;
  }

  @Override
  public W build() {
    Engine engine = new Engine(definition, layout, threads, new Codecs(codecs));
    gifts.forEach(gift -> gift.accept(engine));
    SystemRegistry systemRegistry = engine.scheduler().systemRegistry();
    engine.resources().makeDefaults();
    systemRegistry.makeDefaults();
    List<String> missing = systemRegistry.missing();
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "Cannot build "
              + definition.name()
              + ". Use its builder() to give it:\n  "
              + String.join("\n  ", missing));
    }
    W world = constructor.apply(engine);
    engine.start(world);
    return world;
  }
}
