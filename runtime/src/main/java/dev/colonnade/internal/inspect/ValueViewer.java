package dev.colonnade.internal.inspect;

import dev.colonnade.Entity;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.inspect.ValueNode.Form;
import dev.colonnade.internal.util.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;

/** Turns the columns of one component or resource into nodes, up to a size that a page can take. */
final class ValueViewer {
  private static final int MAX_DEPTH = 16;
  private static final int NODES_PER_ITEM = 20;
  private static final int CHARACTERS_PER_ITEM = 40;

  private final int items;
  private int nodesLeft;
  private int charactersLeft;

  /** It shows that many items of each container, and scales its other limits with them. */
  ValueViewer(int items) {
    this.items = items;
    nodesLeft = items * NODES_PER_ITEM;
    charactersLeft = nodesLeft * CHARACTERS_PER_ITEM;
  }

  List<ValueNode> view(List<ColumnSchema> columns, Object[] row) {
    List<ValueNode> nodes = new ArrayList<>();
    for (int i = 0; i < row.length; i++) {
      nodes.add(view(DataPart.ofCell(columns.get(i), row[i], 0), 0));
    }
    return nodes;
  }

  private ValueNode view(DataPart part, int depth) {
    int shown = depth == MAX_DEPTH ? 0 : Math.min(items, nodesLeft);
    nodesLeft -= Math.min(shown, part.size());
    List<ValueNode> parts = new ArrayList<>();
    for (Iterator<DataPart> inside = part.parts(); parts.size() < shown && inside.hasNext(); ) {
      parts.add(view(inside.next(), depth + 1));
    }
    String text = part.hasParts() ? "" : part.text();
    int longest =
        Math.max(CHARACTERS_PER_ITEM, Math.min(items * CHARACTERS_PER_ITEM, charactersLeft));
    charactersLeft -= Math.min(text.length(), longest);
    DataPart key = part.key();
    return new ValueNode(
        part.label(),
        key != null && key.value() instanceof Entity,
        Names.of(part.actual().type),
        text.length() > longest ? Form.CUT : formOf(part),
        ValueNode.shorten(text, longest),
        part.value() instanceof Boolean
            ? Arrays.asList("false", "true")
            : new ArrayList<>(part.schema().constants.keySet()),
        part.size(),
        parts);
  }

  private static Form formOf(DataPart part) {
    if (!part.isReadable()) {
      return Form.OPAQUE;
    } else if (part.value() == null) {
      return part.schema().kind == TypeSchema.Kind.OPAQUE ? Form.OPAQUE : Form.NULL;
    }
    return switch (part.actual().kind) {
      case PRIMITIVE, STRING, UUID, ENUM -> Form.SCALAR;
      case ENTITY -> Form.ENTITY;
      case RECORD, CLASS -> Form.FIELDS;
      case ARRAY, OPTIONAL, COLLECTION -> Form.ITEMS;
      case MAP -> Form.ENTRIES;
      case SEALED, OPAQUE -> Form.OPAQUE;
    };
  }
}
