package dev.colonnade.internal.mutation;

import dev.colonnade.Entity;

/** A user's hook method, bound to one world. */
public interface Hook extends UserMethod {
  void run(Entity entity);
}
