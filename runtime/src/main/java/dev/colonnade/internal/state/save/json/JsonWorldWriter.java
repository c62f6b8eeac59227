package dev.colonnade.internal.state.save.json;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.state.save.model.EntityMentions;
import dev.colonnade.internal.state.save.model.FormatVersion;
import dev.colonnade.internal.state.save.model.SavedComponent;
import dev.colonnade.internal.state.save.model.SavedGaps;
import dev.colonnade.internal.state.save.model.SavedHierarchy;
import dev.colonnade.internal.state.save.model.SavedTime;
import dev.colonnade.internal.state.save.model.SavedValue;
import dev.colonnade.internal.state.save.model.SavedWorld;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;

/** Writes a saved world in the JSON format, an entity to a line. */
public final class JsonWorldWriter {
  static final String FORMAT = "colonnade-world";

  private final JsonOutput out;
  private final SavedWorld world;

  private JsonWorldWriter(JsonOutput out, SavedWorld world) {
    this.out = out;
    this.world = world;
  }

  public static void write(OutputStream stream, SavedWorld world) throws IOException {
    new JsonWorldWriter(Json.output(stream), world).writeDocument();
  }

  private void writeDocument() throws IOException {
    out.startObject();
    out.key("format").string(FORMAT);
    out.key("version").literal(FormatVersion.CURRENT);
    writeSchema();
    writeValues("resources", world.resources());
    writeValues("systems", world.systems());
    writeTime();
    out.key("disabled").startArray();
    for (String system : world.disabled()) {
      out.string(system);
    }
    out.endArray();
    writeEntities();
    writeGaps();
    writeIds("free", Arrays.stream(world.ids().free()).iterator());
    writeIds("retired", Arrays.stream(world.ids().retired()).iterator());
    out.key("freshGeneration").literal(Integer.toUnsignedLong(world.ids().freshGeneration()));
    out.endObject();
    out.finish();
  }

  private void writeSchema() throws IOException {
    out.key("components").startObject();
    for (SavedComponent component : world.components()) {
      out.key(component.name()).startObject();
      if (component.definedAtRunTime()) {
        out.key("definedAtRunTime").literal(true);
      }
      JsonCells.writeFields(out.key("fields"), component.values());
      out.endObject();
    }
    out.endObject();
  }

  private void writeValues(String key, List<SavedValue> values) throws IOException {
    out.key(key).startObject();
    for (SavedValue value : values) {
      out.key(value.name()).startObject();
      JsonCells.writeFields(out.key("fields"), value);
      JsonCells.writeRow(out.key("value"), value, 0);
      out.endObject();
    }
    out.endObject();
  }

  private void writeTime() throws IOException {
    out.key("alpha").literal(world.time().alpha());
    out.key("schedules").startObject();
    for (SavedTime.Clock clock : world.time().clocks()) {
      out.key(clock.schedule()).startObject();
      out.key("tick").literal(clock.tick());
      out.key("elapsed").literal(clock.elapsed());
      out.key("pendingSteps").literal(clock.pendingSteps());
      out.key("timers").startObject();
      for (SavedTime.Timer timer : clock.timers()) {
        out.key(timer.system()).startObject();
        out.key("due").literal(timer.due());
        out.key("sinceRun").literal(timer.sinceRun());
        out.endObject();
      }
      out.endObject();
      out.endObject();
    }
    out.endObject();
  }

  private void writeEntities() throws IOException {
    long[] alive = world.ids().alive();
    SavedHierarchy hierarchy = world.hierarchy();
    EntityMentions componentsOf =
        new EntityMentions(
            alive.length,
            world.components().stream()
                .map(component -> component.owners().toArray())
                .collect(toReadOnlyList()),
            (list, item) -> list);
    EntityMentions childrenOf =
        new EntityMentions(
            alive.length, List.of(hierarchy.parents()), (list, link) -> hierarchy.children()[link]);
    int[] nextRow = new int[world.components().size()];
    out.key("entities").startArray();
    for (int position = 0; position < alive.length; position++) {
      out.startObject();
      JsonScalars.writeId(out.key("id"), alive[position]);
      out.key("components").startObject();
      for (int index : componentsOf.get(position)) {
        SavedValue values = world.components().get(index).values();
        JsonCells.writeRow(out.key(values.name()), values, nextRow[index]++);
      }
      out.endObject();
      int[] children = childrenOf.get(position);
      if (children.length > 0) {
        writeIds("children", Arrays.stream(children).mapToLong(child -> alive[child]).iterator());
      }
      out.endObject();
    }
    out.endArray();
  }

  private void writeGaps() throws IOException {
    out.key("gaps").startArray();
    for (SavedGaps gaps : world.gaps()) {
      out.startObject();
      JsonScalars.writeId(out.key("beside"), world.ids().alive()[gaps.entity()]);
      out.key("rows").startArray();
      for (int row : gaps.rows()) {
        out.literal(row);
      }
      out.endArray();
      out.endObject();
    }
    out.endArray();
  }

  private void writeIds(String key, PrimitiveIterator.OfLong ids) throws IOException {
    out.key(key).startArray();
    while (ids.hasNext()) {
      JsonScalars.writeId(out, ids.nextLong());
    }
    out.endArray();
  }
}
