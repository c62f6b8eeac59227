package dev.colonnade.internal.state.save;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.LoadException.Reason;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.Container;
import dev.colonnade.internal.data.DataCopier;
import dev.colonnade.internal.data.DataFault;
import dev.colonnade.internal.data.FieldSchema;
import dev.colonnade.internal.data.FinalFields;
import dev.colonnade.internal.data.Trail;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.data.TypeSchema.Kind;
import dev.colonnade.internal.resource.Codecs;
import dev.colonnade.internal.state.save.json.Json;
import dev.colonnade.internal.state.save.model.Encoded;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.SavedColumn;
import dev.colonnade.internal.state.save.model.SavedData;
import dev.colonnade.internal.state.save.model.SavedData.Entries;
import dev.colonnade.internal.state.save.model.SavedData.Fields;
import dev.colonnade.internal.state.save.model.SavedData.Items;
import dev.colonnade.internal.util.Names;
import dev.colonnade.internal.util.TypedArrays;
import dev.colonnade.spi.ColumnKind;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Fits the saved cells of one column to today's types, and notes what does not fit. The schema
 * alone decides which classes are made: a name in the file only chooses among those that it allows.
 */
@SuppressWarnings("unchecked") // A schema says what each container holds.
final class DataUnpacker {
  /** The result for a cell of which nothing can be kept. */
  static final Object LOST = new Object();

  private final ColumnSchema column;
  private final boolean structured;
  private final DataLosses losses;
  private final Trail trail = new Trail();

  // Only the first value that is lost at each path is listed.
  private final Set<String> lossyPaths = new HashSet<>();

  DataUnpacker(ColumnSchema column, boolean structured, DataLosses losses) {
    this.column = column;
    this.structured = structured;
    this.losses = losses;
  }

  /** The nearest value that the column can hold, or {@link #LOST}. */
  @Nullable Object unpack(@Nullable Object cell) {
    trail.start(column);
    boolean isReference = column.column().kind() == ColumnKind.REFERENCE;
    if (cell == null
        ? !isReference || column.column().path().isEmpty()
        : cell instanceof Encoded && !isReference) {
      return lose(column.schema(), cell);
    }
    try {
      return fit(column.schema(), cell, false);
    } catch (Refusal refusal) {
      throw refusal;
    } catch (DataFault fault) {
      throw new Refusal(Reason.INVALID, fault.problem);
    } catch (RuntimeException e) {
      // Users' constructors, setters and comparisons run here, and some collections refuse null.
      throw new Refusal(
          Reason.INVALID,
          0,
          "A constructor, setter or collection at "
              + trail.path()
              + " refuses the saved values: "
              + e,
          e);
    }
  }

  /**
   * What is going to be moved {@code inPlace}, into a final field, needs only a container that
   * keeps order.
   */
  private @Nullable Object fit(TypeSchema schema, @Nullable Object cell, boolean inPlace) {
    if (cell == null) {
      return schema.type.isPrimitive() ? lose(schema, null) : null;
    } else if (cell instanceof Encoded encoded) {
      return schema.type.isPrimitive() || Codecs.isPlain(schema.type)
          ? lose(schema, cell)
          : decode(schema, encoded);
    }
    return switch (schema.kind) {
      case ENUM -> cell instanceof String name ? constant(schema, name) : lose(schema, cell);
      case OPTIONAL, ARRAY, COLLECTION -> fitItems(schema, cell, inPlace);
      case MAP -> fitEntries(schema, cell, inPlace);
      case RECORD, CLASS ->
          cell instanceof Fields fields ? fitFields(schema, fields, null) : lose(schema, cell);
      case SEALED -> cell instanceof Fields fields ? fitMember(schema, fields) : lose(schema, cell);
      case PRIMITIVE, STRING, UUID, ENTITY, OPAQUE -> {
        ScalarFitter.Fit fit = ScalarFitter.fit(schema, cell, structured);
        if (fit == null || !fit.exact()) {
          lose(schema, cell);
        }
        yield fit == null ? LOST : fit.value();
      }
    };
  }

  private Object constant(TypeSchema schema, String name) {
    Object constant = schema.constants.getOrDefault(name, schema.renamedConstants.get(name));
    return constant != null
        ? constant
        : vanished("the constant " + Refusal.quote(name) + " in " + trail.generalPath());
  }

  private Object fitItems(TypeSchema schema, Object cell, boolean inPlace) {
    Items saved;
    if (cell instanceof SavedColumn numbers) {
      if (numbers.cells().getClass() == schema.type) {
        return numbers.resized(numbers.rows()).cells();
      }
      saved =
          new Items(
              "",
              IntStream.range(0, numbers.rows()).mapToObj(numbers::get).collect(toReadOnlyList()));
    } else if (cell instanceof Items items) {
      saved = items;
    } else {
      return lose(schema, cell);
    }
    int size = saved.items().size();
    if (schema.kind == Kind.OPTIONAL && size > 1) {
      return lose(schema, cell);
    }
    Object made =
        schema.kind == Kind.ARRAY
            ? TypedArrays.allocate(schema.type.getComponentType(), size)
            : schema.kind == Kind.OPTIONAL || inPlace
                ? new ArrayList<>(size)
                : Container.named(schema, saved.container()).create(schema, size, null);
    trail.enter(cell);
    for (int i = 0; i < size; i++) {
      trail.at(i);
      Object item = fit(schema.element(), saved.items().get(i), false);
      if (item != LOST && schema.kind == Kind.ARRAY) {
        Array.set(made, i, item);
      } else if (item != LOST && !((Collection<@Nullable Object>) made).add(item)) {
        loseRepeat();
      }
    }
    trail.leave();
    return schema.kind == Kind.OPTIONAL
        ? ((List<Object>) made).stream().filter(Objects::nonNull).findFirst()
        : made;
  }

  private Object fitEntries(TypeSchema schema, Object cell, boolean inPlace) {
    Entries saved;
    if (cell instanceof Fields fields) {
      saved =
          new Entries(
              fields.type(),
              fields.names().stream()
                  .<@Nullable Object>map(name -> keyOf(schema.key(), name))
                  .collect(toReadOnlyList()),
              fields.values());
    } else if (cell instanceof Entries entries) {
      saved = entries;
    } else {
      return lose(schema, cell);
    }
    Container container =
        inPlace ? Container.LINKED_HASH_MAP : Container.named(schema, saved.container());
    Map<@Nullable Object, @Nullable Object> made =
        (Map<@Nullable Object, @Nullable Object>)
            container.create(schema, saved.keys().size(), null);
    trail.enter(cell);
    for (int i = 0; i < saved.keys().size(); i++) {
      trail.at(i);
      Object key = fit(schema.key(), saved.keys().get(i), false);
      Object value = fit(schema.element(), saved.values().get(i), false);
      if (key != LOST && value != LOST) {
        int before = made.size();
        made.put(key, value);
        if (made.size() == before) {
          loseRepeat();
        }
      }
    }
    trail.leave();
    return made;
  }

  /** JSON writes a whole number that is a map's key as text. */
  private static Object keyOf(TypeSchema key, String text) {
    return key.kind == Kind.PRIMITIVE
            && key.primitive() != ColumnKind.CHAR
            && text.length() <= Json.MAX_NUMBER_LENGTH
        ? new SavedData.Numeral(text)
        : text;
  }

  /** Fills the {@code target} if there is one, and otherwise makes an object. */
  private Object fitFields(TypeSchema schema, Fields saved, @Nullable Object target) {
    int[] sources = sourcesOf(schema, saved);
    @Nullable Object[] values = new Object[sources.length];
    Object made = target == null && schema.kind == Kind.CLASS ? schema.construct(values) : target;
    trail.enter(saved);
    for (int i = 0; i < sources.length; i++) {
      FieldSchema field = schema.fields.get(i);
      trail.at(field);
      if (made != null && sources[i] >= 0 && schema.isFilledInPlace(field)) {
        fillFinal(field, made, saved.values().get(sources[i]));
        continue;
      }
      Object value =
          sources[i] < 0 ? LOST : fit(field.schema, saved.values().get(sources[i]), false);
      if (made == null) {
        values[i] = value != LOST ? value : DataCopier.newDefault(trail, schema, field);
      } else if (value != LOST) {
        DataCopier.put(trail, field, made, value);
      }
    }
    trail.leave();
    return made != null ? made : schema.construct(values);
  }

  private void fillFinal(FieldSchema field, Object owner, @Nullable Object cell) {
    // The owner may have made the object with arguments, so a new one could differ from it.
    if (field.schema.kind == Kind.CLASS && cell instanceof Fields fields) {
      if (FinalFields.needsFilling(trail, field, owner, fields)) {
        fitFields(field.schema, fields, field.get(owner));
      }
      return;
    }
    Object value = fit(field.schema, cell, true);
    Object target = field.get(owner);
    if (value == LOST) {
      return;
    } else if (field.schema.kind != Kind.ARRAY || value == null || target == null) {
      DataCopier.put(trail, field, owner, value);
      return;
    }
    // The array may have had another length in the version that saved it.
    int length = Array.getLength(target);
    if (Array.getLength(value) > length) {
      losses.add(trail.generalPath() + " now has room for only " + length + " items");
    }
    Object resized = TypedArrays.allocateLike(target, length);
    System.arraycopy(target, 0, resized, 0, length);
    TypedArrays.copy(value, 0, resized, 0, Math.min(length, Array.getLength(value)));
    DataCopier.put(trail, field, owner, resized);
  }

  /** For each field, the place of its saved value, or -1. One under its current name wins. */
  private int[] sourcesOf(TypeSchema schema, Fields saved) {
    int[] sources = new int[schema.fields.size()];
    Arrays.fill(sources, -1);
    for (int i = 0; i < saved.names().size(); i++) {
      String name = saved.names().get(i);
      int field = schema.fieldNamed(name);
      int loser = field < 0 ? i : sources[field];
      if (field >= 0 && (loser < 0 || name.equals(schema.fieldNames.get(field)))) {
        sources[field] = i;
      } else {
        loser = i;
      }
      if (loser >= 0) {
        vanished("the field " + trail.generalPath() + "." + saved.names().get(loser));
      }
    }
    return sources;
  }

  private @Nullable Object fitMember(TypeSchema schema, Fields saved) {
    TypeSchema.Member member = schema.memberNamed(saved.type());
    if (member == null) {
      return saved.type().isEmpty()
          ? lose(schema, saved)
          : vanished("the type " + Refusal.quote(saved.type()) + " in " + trail.generalPath());
    }
    boolean whole = saved.names().equals(List.of(Fields.WHOLE));
    return fit(member.schema(), whole ? saved.values().get(0) : saved, false);
  }

  private Object decode(TypeSchema schema, Encoded encoded) {
    if (schema.codec == null) {
      throw new Refusal(
          Reason.INVALID,
          String.format(
              "%s was saved by a codec, and this world has none for it. Register builder.codec(%s.class, ...): only that codec can read its bytes, even if the type needs none today.",
              trail.generalPath(), Names.of(schema.type)));
    }
    try {
      return schema.codec.decode(encoded.bytes());
    } catch (RuntimeException e) {
      throw new Refusal(
          Reason.INVALID,
          0,
          e.getMessage() + " Make it read all that its earlier versions wrote.",
          e);
    }
  }

  private void loseRepeat() {
    losses.add(trail.generalPath() + " repeats an item or key, which a set or map holds only once");
  }

  private Object vanished(String what) {
    losses.add(what + " no longer exists");
    return LOST;
  }

  private Object lose(TypeSchema schema, @Nullable Object cell) {
    if (lossyPaths.add(trail.generalPath())) {
      String value =
          cell instanceof SavedData.Numeral numeral
              ? Refusal.quote(numeral.text())
              : cell instanceof Items || cell instanceof SavedColumn
                  ? "list"
                  : cell instanceof Encoded || cell instanceof Fields || cell instanceof Entries
                      ? "object"
                      : Refusal.quote(String.valueOf(cell));
      losses.add(
          String.format(
              "%s is now of type %s, which cannot hold the saved %s",
              trail.generalPath(), Names.of(schema.type), value));
    }
    return LOST;
  }
}
