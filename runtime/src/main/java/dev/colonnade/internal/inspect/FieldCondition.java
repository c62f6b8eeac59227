package dev.colonnade.internal.inspect;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.util.Names;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A condition like {@code Health.points < 5}. Its path may lead into nested data, and where it ends
 * at a container or record, any value inside may pass.
 */
final class FieldCondition {
  private static final Pattern FORM =
      Pattern.compile("([^=!<>~]+)(==?|!=|<=?|>=?|~)(.*)", Pattern.DOTALL);
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,400}(\\.\\d{0,400})?|\\.\\d{1,400})([eE][-+]?\\d{1,3})?");

  final ComponentInfo component;
  final int columnIndex;
  final ColumnSchema column;
  private final List<String> below;
  private final String operator;
  private final String wanted;
  private final @Nullable BigDecimal number;
  private final float asFloat;
  private final double asDouble;

  FieldCondition(String text, ComponentRegistry registry, DataTypes types) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      throw new IllegalArgumentException(
          Refusal.quote(text)
              + " is not a condition. Write one like Health.points < 5, with =, !=, <, <=, >, >= or ~.");
    }
    String path = form.group(1).trim();
    operator = form.group(2);
    wanted = form.group(3).trim().replaceFirst("^\"(.*)\"$", "$1");
    number = NUMBER.matcher(wanted).matches() ? new BigDecimal(wanted) : null;
    asFloat = number != null ? number.floatValue() : 0;
    asDouble = number != null ? number.doubleValue() : 0;
    // The name of a component may have dots of its own.
    component =
        registry.all().stream()
            .filter(known -> startsWith(path, known.name()))
            .max(Comparator.comparingInt(known -> known.name().length()))
            .orElseGet(() -> registry.named(path.split("\\.", -1)[0]));
    String field = after(path, component.name());
    List<ColumnSchema> columns = types.of(component.type());
    columnIndex =
        IntStream.range(0, columns.size())
            .filter(
                i ->
                    startsWith(field, columns.get(i).column().path())
                        || (field.isEmpty() && columns.size() == 1))
            .findFirst()
            .orElseGet(() -> Fields.indexOf(component.type(), field));
    column = columns.get(columnIndex);
    String rest = after(field, column.column().path());
    below = rest.isEmpty() ? List.of() : Arrays.asList(rest.split("\\.", -1));
    checkPath();
  }

  /** The first value that passes, at or inside the end of the path; null if none does. */
  @Nullable DataPart match(Object cells, int row) {
    DataPart part = DataPart.ofCell(column, cells, row);
    for (String label : below) {
      List<Integer> places = part.placesOf(label);
      if (places.isEmpty()) {
        return null;
      }
      part = part.partAt(places.get(0));
    }
    return part.firstLeaf(schema -> true, this::passes);
  }

  private boolean passes(DataPart leaf) {
    if (operator.equals("~")) {
      return leaf.text().toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT));
    }
    Object value = leaf.value();
    if (!(value instanceof Number given) || number == null) {
      // Text has an order among texts, and none against a number.
      boolean ordered = value != null && !(value instanceof Number) && number == null;
      boolean asksOrder = operator.startsWith("<") || operator.startsWith(">");
      return (ordered || !asksOrder) && holds(leaf.text().compareTo(wanted));
    } else if (value instanceof Float || value instanceof Double) {
      double real = given.doubleValue();
      double other = value instanceof Float ? asFloat : asDouble;
      return Double.isNaN(real)
          ? operator.equals("!=")
          : holds(real == other ? 0 : real < other ? -1 : 1);
    }
    return holds(exactly(given).compareTo(number));
  }

  private static BigDecimal exactly(Number value) {
    return value instanceof BigDecimal decimal
        ? decimal
        : value instanceof BigInteger whole
            ? new BigDecimal(whole)
            : BigDecimal.valueOf(value.longValue());
  }

  private boolean holds(int order) {
    return switch (operator) {
      case "<" -> order < 0;
      case "<=" -> order <= 0;
      case ">" -> order > 0;
      case ">=" -> order >= 0;
      case "!=" -> order != 0;
      default -> order == 0;
    };
  }

  /** A misspelt field would otherwise just find nothing. */
  private void checkPath() {
    TypeSchema schema = column.schema();
    for (String label : below) {
      switch (schema.kind) {
        case SEALED -> {
          return;
        }
        case ARRAY, OPTIONAL, COLLECTION, MAP -> schema = schema.element();
        default -> {
          int place = schema.fieldNames.indexOf(label);
          if (place < 0) {
            throw new IllegalArgumentException(
                String.format(
                    "%s has no field %s. %s",
                    Names.of(schema.type),
                    Refusal.quote(label),
                    Names.suggestion(label, schema.fieldNames)));
          }
          schema = schema.fields.get(place).schema;
        }
      }
    }
  }

  private static boolean startsWith(String path, String steps) {
    return steps.isEmpty() || path.equals(steps) || path.startsWith(steps + ".");
  }

  private static String after(String path, String steps) {
    return steps.isEmpty() ? path : path.substring(Math.min(path.length(), steps.length() + 1));
  }
}
