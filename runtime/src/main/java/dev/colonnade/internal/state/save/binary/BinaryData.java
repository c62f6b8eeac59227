package dev.colonnade.internal.state.save.binary;

import dev.colonnade.Entity;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import dev.colonnade.internal.state.save.model.Unique;
import dev.colonnade.internal.util.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes or reads the cells of one structured column. The names of a type and its fields are a
 * <i>heading</i>, which is written once and then goes by its number.
 */
final class BinaryData {
  // These tags follow those of a reference.
  private static final int ENTITY = BinaryValues.TAGS;
  private static final int PRIMITIVES = ENTITY + 1;
  private static final int ITEMS = ENTITY + 2;
  private static final int ENTRIES = ENTITY + 3;
  private static final int FIELDS = ENTITY + 4;

  // A heading is read once and then used by any number of values, each of which takes two bytes.
  private static final int MAX_NAME_LENGTH = 1_000;

  private record Heading(String type, List<String> names) {}

  private final Map<Heading, Integer> written = new HashMap<>();
  private final List<Heading> read = new ArrayList<>();

  /** How many more values it may read. A file has no such limit. */
  long valuesLeft = Long.MAX_VALUE;

  void writeColumn(ByteSink out, SavedColumn column) {
    for (Object cell : (Object[]) column.cells()) {
      write(out, cell);
    }
  }

  SavedColumn readColumn(ByteSource in, String path, int rows) {
    in.require(rows, "a field's values");
    SavedColumn column = SavedColumn.ofData(path, rows);
    for (int row = 0; row < rows; row++) {
      column.set(row, read(in, 0));
    }
    return column;
  }

  private void write(ByteSink out, @Nullable Object value) {
    if (value instanceof Entity entity) {
      out.varint(ENTITY);
      out.int64(entity.id());
    } else if (value instanceof SavedColumn primitives) {
      out.varint(PRIMITIVES);
      out.varint(primitives.rows());
      BinaryValues.writeTyped(out, primitives);
    } else if (value instanceof Items items) {
      out.varint(ITEMS);
      writeHeading(out, new Heading(items.container(), List.of()));
      out.varint(items.items().size());
      items.items().forEach(item -> write(out, item));
    } else if (value instanceof Entries entries) {
      out.varint(ENTRIES);
      writeHeading(out, new Heading(entries.container(), List.of()));
      out.varint(entries.keys().size());
      entries.keys().forEach(key -> write(out, key));
      entries.values().forEach(item -> write(out, item));
    } else if (value instanceof Fields fields) {
      out.varint(FIELDS);
      writeHeading(out, new Heading(fields.type(), fields.names()));
      fields.values().forEach(item -> write(out, item));
    } else {
      BinaryValues.writeReference(out, value);
    }
  }

  private @Nullable Object read(ByteSource in, int depth) {
    if (--valuesLeft < 0) {
      throw Refusal.invalid("It holds more values than the limit.");
    }
    int tag = in.below(FIELDS + 1, "tag of a value");
    if (tag < ENTITY) {
      return BinaryValues.readReference(in, tag);
    } else if (tag == ENTITY) {
      return new Entity(in.int64());
    } else if (tag == PRIMITIVES) {
      return BinaryValues.readPrimitives(in, in.varint());
    } else if (depth > Limits.DATA_DEPTH) {
      // A member that is an enum has a heading, though it is no level of the data.
      throw Refusal.invalid(
          "Its data is nested deeper than the limit of " + Limits.DATA_DEPTH + ".");
    }
    Heading heading = readHeading(in);
    if (tag == FIELDS) {
      return new Fields(heading.type, heading.names, readAll(in, heading.names.size(), depth));
    }
    int count = in.count(1, "items");
    return tag == ITEMS
        ? new Items(heading.type, readAll(in, count, depth))
        : new Entries(heading.type, readAll(in, count, depth), readAll(in, count, depth));
  }

  /** The list grows as values arrive, since nested lists could each claim the same bytes. */
  private List<@Nullable Object> readAll(ByteSource in, int count, int depth) {
    List<@Nullable Object> values = new ArrayList<>(Math.min(count, 16));
    for (int i = 0; i < count; i++) {
      values.add(read(in, depth + 1));
    }
    return values;
  }

  private void writeHeading(ByteSink out, Heading heading) {
    Integer number = written.putIfAbsent(heading, written.size());
    out.varint(number != null ? number : written.size() - 1);
    if (number == null) {
      out.string(heading.type);
      out.list(heading.names, out::string);
    }
  }

  private Heading readHeading(ByteSource in) {
    int number = in.below(read.size() + 1, "heading");
    if (number == read.size()) {
      Heading heading = new Heading(readName(in), in.list("fields", () -> readName(in)));
      Unique.names(heading.names, name -> name, "field");
      read.add(heading);
    }
    return read.get(number);
  }

  private static String readName(ByteSource in) {
    String name = in.string();
    if (name.length() > MAX_NAME_LENGTH) {
      throw Refusal.invalid(
          String.format(
              "The name %s is longer than the limit of %s characters.",
              Refusal.quote(name), MAX_NAME_LENGTH));
    }
    return name;
  }
}
