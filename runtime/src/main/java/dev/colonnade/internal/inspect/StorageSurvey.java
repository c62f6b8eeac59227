package dev.colonnade.internal.inspect;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentRegistry;
import dev.colonnade.internal.data.ColumnSchema;
import dev.colonnade.internal.data.DataTypes;
import dev.colonnade.internal.data.TypeSchema;
import dev.colonnade.internal.resource.ResourceCell;
import dev.colonnade.internal.resource.Resources;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.spi.Column;
import dev.colonnade.spi.ColumnKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Shows what a world stores: its kinds of component, its archetypes and its resources. */
public final class StorageSurvey {
  /** A tag is pointed out once it doubles this many archetypes. */
  private static final int MANY_SPLITS = 3;

  private static final int MOST_ARCHETYPES = 500;
  private static final int TEXT_LENGTH = 400;

  private final Storage storage;
  private final ComponentRegistry registry;
  private final Resources resources;
  private final DataTypes types;

  /** The largest archetypes are listed, and all are counted. */
  public record Survey(
      int archetypeCount,
      long bytes,
      List<ArchetypeView> archetypes,
      List<SplittingTag> tags,
      List<ResourceView> resources) {}

  /** The entities that have one set of components, sparse ones aside. */
  public record ArchetypeView(List<String> components, int entities, long bytes) {}

  /** A tag, and how many archetypes differ from another by it alone. */
  public record SplittingTag(String name, int splits) {}

  /** A resource has either fields or, if it is not annotated, only a text. */
  public record ResourceView(String name, List<ValueNode> fields, String text) {}

  /** A component, the paths of its columns, and JSON from which to start when adding it. */
  public record ComponentKind(String name, List<String> fields, String template) {}

  public StorageSurvey(
      Storage storage, ComponentRegistry registry, Resources resources, DataTypes types) {
    this.storage = storage;
    this.registry = registry;
    this.resources = resources;
    this.types = types;
  }

  public List<ComponentKind> components() {
    return registry.all().stream()
        .map(
            component ->
                new ComponentKind(
                    component.name(),
                    component.type().columns().stream().map(Column::path).collect(toReadOnlyList()),
                    template(component)))
        .collect(toReadOnlyList());
  }

  /** Shows up to {@code items} of each list in a resource. */
  public Survey survey(int items) {
    List<Storage.Group> groups = storage.groups();
    return new Survey(
        groups.size(),
        groups.stream().mapToLong(Storage.Group::bytes).sum(),
        groups.stream()
            .sorted(Comparator.comparingInt(Storage.Group::entities).reversed())
            .limit(MOST_ARCHETYPES)
            .map(
                group ->
                    new ArchetypeView(
                        group.components().stream()
                            .map(ComponentInfo::name)
                            .collect(toReadOnlyList()),
                        group.entities(),
                        group.bytes()))
            .collect(toReadOnlyList()),
        splittingTags(groups),
        resources.all().stream()
            .filter(cell -> cell.value != null)
            .map(cell -> view(cell, items))
            .collect(toReadOnlyList()));
  }

  private List<SplittingTag> splittingTags(List<Storage.Group> groups) {
    Set<List<ComponentInfo>> sets =
        groups.stream().map(Storage.Group::components).collect(Collectors.toSet());
    Map<String, Integer> splits = new TreeMap<>();
    for (List<ComponentInfo> set : sets) {
      for (ComponentInfo component : set) {
        if (isUsersTag(component)) {
          List<ComponentInfo> rest = new ArrayList<>(set);
          rest.remove(component);
          splits.merge(component.name(), sets.contains(rest) ? 1 : 0, Integer::sum);
        }
      }
    }
    return splits.entrySet().stream()
        .filter(entry -> entry.getValue() >= MANY_SPLITS)
        .map(entry -> new SplittingTag(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparingInt(SplittingTag::splits).reversed())
        .collect(toReadOnlyList());
  }

  private boolean isUsersTag(ComponentInfo component) {
    return component.type().columns().isEmpty()
        && component != registry.disabled()
        && component != registry.unsaved();
  }

  private ResourceView view(ResourceCell cell, int items) {
    Object value = cell.get();
    return cell.data == null
        ? new ResourceView(
            cell.toString(), List.of(), ValueNode.shorten(DataPart.textOf(value), TEXT_LENGTH))
        : new ResourceView(
            cell.toString(),
            new ValueViewer(items).view(types.of(cell.data), Columns.rowOf(cell.data, value)),
            "");
  }

  /** It leaves out what has a default, and gives an empty value to what would else be null. */
  private String template(ComponentInfo component) {
    List<ColumnSchema> columns = types.of(component.type());
    if (component.isByReference()) {
      return emptyValue(columns.get(0).schema());
    }
    return columns.stream()
        .filter(column -> !column.hasDefault())
        .map(column -> "\"" + column.column().path() + "\": " + emptyValue(column.schema()))
        .collect(Collectors.joining(", ", "{", "}"));
  }

  private static String emptyValue(TypeSchema schema) {
    return switch (schema.kind) {
      case PRIMITIVE ->
          schema.primitive() == ColumnKind.BOOLEAN
              ? "false"
              : schema.primitive() == ColumnKind.CHAR ? "\" \"" : "0";
      case STRING -> "\"\"";
      case ENTITY -> "\"none\"";
      case ENUM ->
          schema.constants.keySet().stream()
              .findFirst()
              .map(name -> "\"" + name + "\"")
              .orElse("null");
      case ARRAY, OPTIONAL, COLLECTION -> "[]";
      case MAP, RECORD, CLASS -> "{}";
      case UUID, SEALED, OPAQUE -> "null";
    };
  }
}
