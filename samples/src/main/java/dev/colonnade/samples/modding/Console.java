package dev.colonnade.samples.modding;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.World;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a script or an editor needs of any world: its types, and their fields by name. */
final class Console {
  private final World world;

  Console(World world) {
    this.world = world;
  }

  /** A line for each component, like {@code Health(int points)}. */
  List<String> types() {
    List<String> lines = new ArrayList<>();
    // @start region=list
    for (ComponentKey<?> key : world.components()) {
      StringJoiner line = new StringJoiner(", ", key.name() + "(", ")");
      key.fields().forEach((field, type) -> line.add(type.getSimpleName() + " " + field));
      lines.add(line.toString());
    }
    // @end
    return lines;
  }

  // @start region=fields
  @Nullable Object read(Entity entity, String component, String field) {
    return world.getField(entity, world.component(component), field);
  }

  void write(Entity entity, String component, String field, Object value) {
    world.setField(entity, world.component(component), field, value);
  }
  // @end
}
