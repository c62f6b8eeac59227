package dev.colonnade.internal.state;

import dev.colonnade.internal.difference.FrozenState;
import dev.colonnade.internal.entity.EntityTable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Which ids are alive, and which will be issued next. */
public record EntityState(EntityTable entities, UnsavedEntities unsaved)
    implements State<EntityTable.Image> {
  @Override
  public Supplier<EntityTable.Image> prepareCapture(EntityTable.@Nullable Image reuse) {
    return () -> entities.capture(reuse);
  }

  @Override
  public Runnable prepareRestore(EntityTable.Image image) {
    return () -> entities.restore(image);
  }

  @Override
  public void hash(Checksum checksum) {
    checksum.leaveOut(unsaved.indexes());
    for (int index = 0; index < entities.slotCount(); index++) {
      if (entities.locationAt(index) >= 0) {
        checksum.addEntity(index);
      }
    }
  }

  @Override
  public void freeze(FrozenState frozen) {
    frozen.addEntities(entities, unsaved.indexes());
  }

  @Override
  public void clear() {
    entities.releaseAll();
  }

  @Override
  public void trim() {
    entities.trim();
  }

  @Override
  public long bytes() {
    return entities.bytes();
  }

  @Override
  public void checkInvariants() {
    entities.checkInvariants();
  }
}
