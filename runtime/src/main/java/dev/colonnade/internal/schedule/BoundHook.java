package dev.colonnade.internal.schedule;

import dev.colonnade.Entity;
import dev.colonnade.internal.mutation.Hook;
import dev.colonnade.spi.SystemBody;

/** A hook method, wired to one world. */
record BoundHook(String name, SystemBody body, SliceContext context) implements Hook {
  @Override
  public void run(Entity entity) {
    body.runHook(context, entity);
  }

  @Override
  public boolean maySend() {
    return true;
  }
}
