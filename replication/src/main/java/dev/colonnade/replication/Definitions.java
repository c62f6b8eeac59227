package dev.colonnade.replication;

import static java.util.stream.Collectors.toList;

import dev.colonnade.ComponentKey;
import dev.colonnade.Disabled;
import dev.colonnade.internal.replication.ReplicatedType;
import dev.colonnade.internal.replication.ReplicationPort;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** The replicated components in order of their saved names, which both sides must agree on. */
final class Definitions {
  final int fingerprint;

  private final List<ReplicatedType> types;
  private final Map<Class<?>, Integer> places = new HashMap<>();
  private final boolean disabledIsListed;

  Definitions(ReplicationPort port, Class<?>[] components) {
    if (Objects.requireNonNull(components, "The components are null. Pass their classes.").length
        == 0) {
      throw new IllegalArgumentException(
          "No component is named. Pass the classes to replicate, the same on both sides.");
    }
    Map<String, ReplicatedType> byName = new TreeMap<>();
    Stream.concat(Arrays.stream(components), Stream.of(Disabled.class))
        .flatMap(component -> port.describe(component).stream())
        .forEach(type -> byName.put(type.key().name(), type));
    types = List.copyOf(byName.values());
    types.forEach(type -> places.put(type.key().type(), places.size()));
    disabledIsListed = Arrays.asList(components).contains(Disabled.class);
    CRC32 crc = new CRC32();
    crc.update(text().getBytes(StandardCharsets.UTF_8));
    fingerprint = (int) crc.getValue();
  }

  int count() {
    return types.size();
  }

  ReplicatedType typeOf(ComponentId component) {
    return types.get(component.type());
  }

  /** Null if it is not replicated. */
  @Nullable ComponentId idOf(ComponentKey<?> key) {
    Integer place = places.get(key.type());
    if (place == null) {
      return null;
    }
    int mark = key.name().indexOf(ComponentId.VARIANT_MARK);
    return new ComponentId(place, mark < 0 ? "" : key.name().substring(mark + 1));
  }

  /** Whether having it makes an entity replicated. */
  boolean selects(ComponentId component) {
    return disabledIsListed || typeOf(component).key().type() != Disabled.class;
  }

  /** A variant belongs to no family. */
  @Nullable Class<?> familyOf(ComponentId component) {
    return component.isVariant() ? null : typeOf(component).family();
  }

  List<String> names() {
    return types.stream().map(type -> type.key().name()).collect(toList());
  }

  private String text() {
    List<@Nullable Class<?>> families = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    for (ReplicatedType type : types) {
      families.add(type.family());
      text.append(type.key().name());
      if (type.family() != null) {
        text.append('/').append(families.indexOf(type.family()));
      }
      type.fields().forEach(field -> text.append(';').append(field.definition()));
      text.append('\n');
    }
    return text.toString();
  }
}
