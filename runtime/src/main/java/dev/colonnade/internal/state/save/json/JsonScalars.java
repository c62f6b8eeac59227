package dev.colonnade.internal.state.save.json;

import dev.colonnade.Entity;
import dev.colonnade.internal.state.save.model.Refusal;
import dev.colonnade.internal.state.save.model.ScalarText;
import dev.colonnade.spi.ColumnKind;
import java.io.IOException;
import java.math.BigDecimal;

/** Spells primitives and entities in JSON, without loss, and reads them as people type them. */
public final class JsonScalars {

  private JsonScalars() {}

  /** Reads a boxed value of any kind but {@code REFERENCE}. */
  public static Object read(JsonNode node, ColumnKind kind, String subject) {
    return switch (kind) {
      case BOOLEAN -> Boolean.valueOf(node.expect(JsonNode.Type.BOOLEAN, subject).text());
      case BYTE -> Byte.valueOf((byte) whole(node, Byte.MIN_VALUE, Byte.MAX_VALUE, subject));
      case SHORT -> Short.valueOf((short) whole(node, Short.MIN_VALUE, Short.MAX_VALUE, subject));
      case INT -> Integer.valueOf((int) whole(node, Integer.MIN_VALUE, Integer.MAX_VALUE, subject));
      case LONG -> Long.valueOf(whole(node, Long.MIN_VALUE, Long.MAX_VALUE, subject));
      case FLOAT, DOUBLE -> real(node, kind, subject);
      case CHAR -> character(node, subject);
      case ENTITY -> new Entity(id(node, subject));
      case REFERENCE -> throw new IllegalArgumentException("A reference is not a scalar.");
    };
  }

  /** Writes a box or an entity. */
  static void write(JsonOutput out, Object value) throws IOException {
    if (value instanceof Float real && !Float.isFinite(real)) {
      out.string(ScalarText.ofNonFinite(real));
    } else if (value instanceof Double real && !Double.isFinite(real)) {
      out.string(ScalarText.ofNonFinite(real));
    } else if (value instanceof Character character) {
      out.string(character.toString());
    } else if (value instanceof Entity entity) {
      writeId(out, entity.id());
    } else {
      out.literal(value);
    }
  }

  static void writeId(JsonOutput out, long id) throws IOException {
    if (id == 0) {
      out.literal(null);
    } else {
      out.string(ScalarText.of(new Entity(id)));
    }
  }

  static long id(JsonNode node, String subject) {
    if (node.is(JsonNode.Type.NULL)) {
      return 0;
    }
    try {
      return ScalarText.parseEntity(node.text()).id();
    } catch (NumberFormatException e) {
      throw node.refuse(
          subject + " must be an entity id like \"12v1\", but it is " + node.describe() + ".");
    }
  }

  static long whole(JsonNode node, long min, long max, String subject) {
    String text = node.expect(JsonNode.Type.NUMBER, subject).text();
    try {
      long value = new BigDecimal(text).longValueExact();
      if (value >= min && value <= max) {
        return value;
      }
    } catch (ArithmeticException | NumberFormatException e) {
      // A fraction, or too large for a long: refused below like any other number out of range.
    }
    throw outOfRange(node, subject, "a whole number from " + min + " to " + max);
  }

  private static Object real(JsonNode node, ColumnKind kind, String subject) {
    boolean single = kind == ColumnKind.FLOAT;
    String text = node.text();
    boolean finite = !ScalarText.namesNonFinite(text);
    if (finite) {
      node.expect(JsonNode.Type.NUMBER, subject);
    }
    Number value;
    try {
      value = single ? (Number) ScalarText.parseFloat(text) : (Number) ScalarText.parseDouble(text);
    } catch (NumberFormatException e) {
      throw node.refuse(subject + " must be a number, but it is " + node.describe() + ".");
    }
    if (finite && Double.isInfinite(value.doubleValue())) {
      throw outOfRange(
          node,
          subject,
          "a number within ±"
              + (single ? Float.toString(Float.MAX_VALUE) : Double.toString(Double.MAX_VALUE)));
    }
    return value;
  }

  private static char character(JsonNode node, String subject) {
    if (node.string(subject).length() != 1) {
      throw node.refuse(subject + " must be one character, but it is " + node.describe() + ".");
    }
    return node.text().charAt(0);
  }

  private static Refusal outOfRange(JsonNode node, String subject, String range) {
    return node.refuse(
        node.describe() + " is out of range for " + subject + ". Use " + range + ".");
  }
}
