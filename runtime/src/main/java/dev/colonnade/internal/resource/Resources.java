package dev.colonnade.internal.resource;

import static dev.colonnade.internal.util.Backports.toReadOnlyList;

import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.Names;
import dev.colonnade.spi.ResourceType;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The resources of one world, by type and name. */
public final class Resources {
  private final Map<Class<?>, ResourceType> annotated = new LinkedHashMap<>();
  private final Map<Address, ResourceCell> cells = new LinkedHashMap<>();

  public Resources(List<ResourceType> types) {
    types.forEach(type -> annotated.put(type.data().type(), type));
    annotated.keySet().forEach(type -> cell(type, ""));
  }

  /** Every cell, in order of arrival. Cells are never removed, but may be empty. */
  public Collection<ResourceCell> all() {
    return Collections.unmodifiableCollection(cells.values());
  }

  /** The cell of exactly this type and name, which is made if need be. */
  public ResourceCell cell(Class<?> type, String name) {
    ResourceType known = annotated.get(type);
    return cells.computeIfAbsent(
        new Address(type, name),
        unused -> new ResourceCell(type, name, known == null ? null : known.data()));
  }

  /**
   * The cell for an object that comes without a type: that of its class, or of the one supertype
   * that has one.
   */
  public ResourceCell cellFor(Object resource) {
    ResourceCell exact =
        cells.get(new Address(Arguments.present(resource, "resource").getClass(), ""));
    if (exact != null) {
      return exact;
    }
    List<ResourceCell> fitting =
        unnamed().filter(cell -> cell.type.isInstance(resource)).collect(toReadOnlyList());
    if (fitting.size() > 1) {
      throw new IllegalArgumentException(
          String.format(
              "A %s could be any of the resources %s. Say which, with builder.resource(type,"
                  + " object) or world.setResource(\"\", type, object).",
              Names.of(resource.getClass()), fitting));
    }
    return fitting.isEmpty() ? cell(resource.getClass(), "") : fitting.get(0);
  }

  /** The cell for an object that comes with its type and name. */
  public ResourceCell cellFor(String name, Class<?> type, Object resource) {
    checkFits(type, resource);
    return cell(type, Arguments.present(name, "resource name"));
  }

  public static void checkFits(Class<?> type, Object resource) {
    if (!Arguments.present(type, "resource type")
        .isInstance(Arguments.present(resource, "resource"))) {
      throw new IllegalArgumentException(
          String.format(
              "A %s is not a %s. Pass an instance of the type, and a class rather than a "
                  + "primitive.",
              resource.getClass().getName(), type.getName()));
    }
  }

  public <T> T get(String name, Class<T> type) {
    ResourceCell cell =
        cells.get(
            new Address(
                Arguments.present(type, "resource type"),
                Arguments.present(name, "resource name")));
    if (cell == null && name.isEmpty()) {
      List<ResourceCell> fitting =
          unnamed().filter(other -> type.isInstance(other.value)).collect(toReadOnlyList());
      cell = fitting.size() == 1 ? fitting.get(0) : null;
    }
    return type.cast((cell != null ? cell : new ResourceCell(type, name, null)).get());
  }

  /** Fills the empty cells of annotated types that have a no-argument constructor. */
  public void makeDefaults() {
    for (ResourceCell cell : cells.values()) {
      ResourceType known = annotated.get(cell.type);
      if (cell.value == null && known != null && known.factory() != null) {
        cell.value = known.factory().get();
      }
    }
  }

  private Stream<ResourceCell> unnamed() {
    return cells.values().stream().filter(cell -> cell.name.isEmpty());
  }

  private record Address(Class<?> type, String name) {}
}
