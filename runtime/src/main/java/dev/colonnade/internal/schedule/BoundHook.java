package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.internal.storage.Hook;
import dev.colonnade.spi.SystemBody;

/** A hook method, wired to one world. */
record BoundHook(String name, SystemBody body, Lane lane) implements Hook {
  @Override
  public void run(Entity entity) {
    body.runHook(lane, entity);
  }

  @Override
  public boolean maySend() {
    return true;
  }
}
