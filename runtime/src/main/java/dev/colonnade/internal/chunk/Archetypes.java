package dev.colonnade.internal.chunk;

import dev.colonnade.internal.storage.Shape;
import dev.colonnade.internal.storage.Slot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The archetypes of a world, and the edges between them. */
final class Archetypes {
  /** The archetype without components, from which every spawn starts. */
  final Archetype empty;

  private final Chunks chunks;
  private final Map<List<Slot>, Archetype> bySlots = new HashMap<>();

  // In order of arrival. It only grows, so matchers look at the new ones alone; trim() replaces it.
  private List<Archetype> all = new ArrayList<>();

  Archetypes(Chunks chunks) {
    this.chunks = chunks;
    empty = of(List.of());
  }

  List<Archetype> all() {
    return all;
  }

  /** The archetype of components that are in order of name. */
  Archetype of(List<Slot> sortedSlots) {
    Archetype archetype = bySlots.get(sortedSlots);
    if (archetype == null) {
      archetype = new Archetype(sortedSlots, chunks);
      bySlots.put(List.copyOf(sortedSlots), archetype);
      all.add(archetype);
    }
    return archetype;
  }

  Move setting(Archetype source, Shape shape) {
    Move move = source.moves.find(shape.id);
    return move != null ? move : planSetting(source, shape);
  }

  Move removing(Archetype source, Slot slot) {
    Move move = source.moves.find(~slot.id);
    return move != null ? move : planRemoving(source, slot);
  }

  /** Drops the archetypes without entities, and the spare memory of the others. */
  void trim() {
    all.forEach(Archetype::trim);
    Predicate<Archetype> unused = archetype -> archetype != empty && archetype.size() == 0;
    bySlots.values().removeIf(unused);
    all = new ArrayList<>(all);
    all.removeIf(unused);
  }

  private Move planSetting(Archetype source, Shape shape) {
    List<Slot> slots = new ArrayList<>(Arrays.asList(source.slots));
    for (Slot added : shape.slots) {
      slots.removeIf(
          slot -> slot == added || (added.family != null && slot.family == added.family));
      slots.add(added);
    }
    slots.sort(Slot.BY_NAME);
    return source.moves.add(new Move(shape.id, source, of(slots), shape.slots));
  }

  private Move planRemoving(Archetype source, Slot removed) {
    List<Slot> slots =
        Arrays.stream(source.slots)
            .filter(slot -> slot != removed && slot.family != removed)
            .toList();
    return source.moves.add(new Move(~removed.id, source, of(slots), new Slot[0]));
  }
}
