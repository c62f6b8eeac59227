package dev.colonnade.internal.inspect;

import java.util.List;

/**
 * A value as the inspector shows it. All of it is text, so a {@code long} keeps its digits.
 *
 * @param label its step in a path
 * @param labelIsEntity whether it is in a map whose keys are entities
 * @param choices the values that it may take, if they are few
 * @param size how many parts it has, of which {@code parts} are the first
 */
public record ValueNode(
    String label,
    boolean labelIsEntity,
    String type,
    Form form,
    String text,
    List<String> choices,
    int size,
    List<ValueNode> parts) {
  /** How it is shown and edited. */
  public enum Form {
    SCALAR,
    ENTITY,
    NULL,
    FIELDS,
    ITEMS,
    ENTRIES,
    /** It is not data, or cannot be read, so it has only a text. */
    OPAQUE,
    /** Its text is too long to be shown whole. */
    CUT
  }

  /** The start of a text, which ends in an ellipsis if there is more. */
  public static String shorten(String text, int length) {
    return text.length() > length ? text.substring(0, length) + "…" : text;
  }
}
