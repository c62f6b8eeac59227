package dev.colonnade.internal.mutation;

import dev.colonnade.Cause;
import dev.colonnade.Entity;
import dev.colonnade.internal.component.ComponentInfo;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A user's hook method, bound to one world.
 *
 * @param handles the {@code saved = false} components that it takes or looks up
 */
public record Hook(
    String name, boolean takesCause, List<ComponentInfo> handles, BiConsumer<Entity, Cause> body)
    implements UserMethod {
  @Override
  public boolean maySend() {
    return true;
  }
}
