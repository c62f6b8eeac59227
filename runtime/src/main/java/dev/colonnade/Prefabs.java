package dev.colonnade;

import dev.colonnade.internal.state.save.prefab.PrefabFile;
import dev.colonnade.internal.state.save.prefab.Spawner;
import dev.colonnade.internal.state.save.prefab.Template;
import dev.colonnade.internal.state.save.prefab.TemplateReader;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.world.WorldParts;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Entity templates from JSON files, which a designer edits and reloads without compiling. They can
 * hold every data type, extend each other, and have children that their components refer to. They
 * need jackson-core.
 *
 * <pre>{@code
 * { "human":  { "components": { "Position": [0, 0], "Loot": { "drops": [{ "item": "coin" }] } } },
 *   "knight": { "extends": "human",
 *               "components": { "Position": { "y": 40 }, "Wields": { "item": "@sword" } },
 *               "children": { "sword": { "components": { "Owner": { "entity": "@parent" } } } } } }
 * }</pre>
 *
 * <pre>{@code
 * Prefabs prefabs = Prefabs.load(game, Path.of("prefabs"));
 * Entity knight = prefabs.spawn("knight", new Position(10, 40));
 * }</pre>
 *
 * <p>Templates belong to the world that they were loaded for. To spawn from a system, keep them in
 * a {@code @Resource(saved = false)} class, and take that with {@link Commands}.
 */
public final class Prefabs {
  private final World world;
  private final WorldParts parts;
  private final String source;
  private final @Nullable Path path;
  private Map<String, Template> templates = Map.of();

  private Prefabs(World world, String source, @Nullable Path path) {
    this.world = world;
    this.parts = WorldParts.of(world);
    this.source = source;
    this.path = path;
  }

  /**
   * Reads a file, or every {@code .json} file under a directory, and checks all of it against the
   * world's components. The files of a directory share one set of names. They are read in order of
   * name, and files and directories whose names start with a dot are left out.
   *
   * @throws LoadException if there is a mistake; the message gives the file and the line
   */
  public static Prefabs load(World world, Path path) {
    Prefabs prefabs = new Prefabs(world, Arguments.present(path, "file").toString(), path);
    prefabs.reload();
    return prefabs;
  }

  /**
   * As {@link #load(World, Path)}, from a stream that messages call {@code name}. It is left open.
   */
  public static Prefabs load(World world, InputStream in, String name) {
    Prefabs prefabs = new Prefabs(world, name, null);
    prefabs.read(List.of(PrefabFile.read(in, name)));
    return prefabs;
  }

  /**
   * Reads the file or directory again, with any files that have been added. Entities that exist do
   * not change. If anything is refused, all the old templates stay.
   *
   * @throws IllegalStateException if the templates came from a stream
   */
  public void reload() {
    if (path == null) {
      throw new IllegalStateException(
          "Cannot reload "
              + source
              + ", which came from a stream. Load it from a Path, or call Prefabs.load again.");
    }
    read(PrefabFile.readAll(path));
  }

  /** The names of the templates, in the order of the files and then in their order in each. */
  public List<String> names() {
    return List.copyOf(templates.keySet());
  }

  /**
   * Spawns a template and then its children, and returns the root. Each entity gets its own mutable
   * data. Each override is a component for the root, which takes the place of the template's of
   * that type or family.
   *
   * <p>If the template or a descendant holds a reference, all the entities are in place before the
   * first add hook runs. Otherwise each entity's hooks run as it is spawned.
   *
   * @throws IllegalArgumentException if there is no such template
   */
  public Entity spawn(String name, Object... overrides) {
    return template(name)
        .spawn(world, parts.registry, Spawner.direct(world, parts.direct), overrides);
  }

  /** As {@link #spawn(String, Object...)}, from a system or hook of the same world. */
  public Entity spawn(Commands commands, String name, Object... overrides) {
    return template(name)
        .spawn(
            world,
            parts.registry,
            Spawner.deferred(Arguments.present(commands, "commands")),
            overrides);
  }

  private void read(List<PrefabFile> files) {
    templates = TemplateReader.read(files, world, parts.registry, parts.types);
  }

  private Template template(String name) {
    Template template = templates.get(Arguments.present(name, "prefab name"));
    if (template == null) {
      throw new IllegalArgumentException(
          String.format(
              "There is no prefab named '%s' in %s. %s",
              name, source, Names.suggestion(name, templates.keySet())));
    }
    return template;
  }
}
