package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;
import java.util.function.Consumer;

/** A user's hook method, bound to one world. */
public record Hook(String name, Consumer<Entity> body) implements UserMethod {
  @Override
  public boolean maySend() {
    return true;
  }
}
