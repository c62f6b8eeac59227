package dev.colonnade.internal.storage;

import dev.colonnade.Entity;

/** A user's hook method, bound to one world. */
public interface Hook extends Activity {
  void run(Entity entity);
}
