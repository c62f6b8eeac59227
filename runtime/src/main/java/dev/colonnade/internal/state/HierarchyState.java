package dev.colonnade.internal.state;

import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.entity.EntityTable;
import dev.colonnade.internal.hierarchy.Hierarchy;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Each entity's parent, and the order of each entity's children. */
public record HierarchyState(Hierarchy hierarchy, EntityTable entities)
    implements State<Hierarchy> {
  @Override
  public Supplier<Hierarchy> prepareCapture(@Nullable Hierarchy reuse) {
    Hierarchy image = reuse != null && !reuse.isOversizedFor(hierarchy) ? reuse : new Hierarchy();
    return () -> {
      image.copyFrom(hierarchy);
      return image;
    };
  }

  @Override
  public Runnable prepareRestore(Hierarchy image) {
    return () -> hierarchy.copyFrom(image);
  }

  @Override
  public void hash(Checksum checksum) {
    checksum.addParents(hierarchy::parentOf);
  }

  @Override
  public void freeze(FrozenState frozen) {
    frozen.addHierarchy(hierarchy);
  }

  @Override
  public void clear() {
    hierarchy.clear();
  }

  @Override
  public void trim() {
    hierarchy.trim();
  }

  @Override
  public long bytes() {
    return hierarchy.bytes();
  }

  @Override
  public void checkInvariants() {
    hierarchy.checkInvariants(entities);
  }
}
