package dev.colonnade;

import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.state.save.FileSource;
import dev.colonnade.internal.state.save.prefab.PrefabFile;
import dev.colonnade.internal.state.save.prefab.Spawner;
import dev.colonnade.internal.state.save.prefab.Template;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.world.WorldParts;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Entity templates from a JSON file, which a designer edits and reloads without compiling. It needs
 * jackson-core.
 *
 * <pre>{@code
 * { "enemy": { "registry": { "Position": { "x": 0, "y": 0 }, "Frozen": {} } },
 *   "boss":  { "extends": "enemy", "components": { "Position": { "y": 40 } }, "children": ["enemy"] } }
 * }</pre>
 *
 * <pre>{@code
 * Prefabs prefabs = Prefabs.load(game, Path.of("enemies.json"));
 * Entity boss = prefabs.spawn("boss", new Position(10, 40));
 * }</pre>
 *
 * <p>Templates belong to the world that they were loaded for. To spawn from a system, keep them in
 * a {@code @Resource(saved = false)} class, and take that with {@link Commands}.
 */
public final class Prefabs {
  private final World world;
  private final ComponentRegistry registry;
  private final FileSource source;
  private Map<String, Template> templates = Map.of();

  private Prefabs(World world, FileSource source) {
    this.world = world;
    this.registry = WorldParts.of(world).registry;
    this.source = source;
    read();
  }

  /**
   * Reads a file, and checks all of it against the world's components.
   *
   * @throws LoadException if it has a mistake; the message gives the line
   */
  public static Prefabs load(World world, Path file) {
    return new Prefabs(world, FileSource.of(file));
  }

  /**
   * As {@link #load(World, Path)}, from a stream that messages call {@code name}. It is left open.
   */
  public static Prefabs load(World world, InputStream in, String name) {
    return new Prefabs(world, FileSource.of(in, name));
  }

  /**
   * Reads the file again. Entities that exist do not change. If the file is refused, the old
   * templates stay.
   *
   * @throws IllegalStateException if the templates came from a stream
   */
  public void reload() {
    if (!source.isFile()) {
      throw new IllegalStateException(
          "Cannot reload "
              + source.name()
              + ", which came from a stream. Load it from a Path, or call Prefabs.load again.");
    }
    read();
  }

  /** The names of the templates, in the order of the file. */
  public List<String> names() {
    return List.copyOf(templates.keySet());
  }

  /**
   * Spawns a template and then its children, and returns the root. Each override is a component for
   * the root, which takes the place of the template's of that type or family.
   *
   * @throws IllegalArgumentException if there is no such template
   */
  public Entity spawn(String name, Object... overrides) {
    return template(name).spawn(world, registry, Spawner.direct(world), overrides);
  }

  /** As {@link #spawn(String, Object...)}, from a system or hook of the same world. */
  public Entity spawn(Commands commands, String name, Object... overrides) {
    return template(name)
        .spawn(
            world, registry, Spawner.deferred(Arguments.present(commands, "commands")), overrides);
  }

  private void read() {
    templates = source.read(in -> PrefabFile.read(in, world, registry));
  }

  private Template template(String name) {
    Template template = templates.get(Arguments.present(name, "prefab name"));
    if (template == null) {
      throw new IllegalArgumentException(
          String.format(
              "There is no prefab named '%s' in %s. %s",
              name, source.name(), Names.suggestion(name, templates.keySet())));
    }
    return template;
  }
}
