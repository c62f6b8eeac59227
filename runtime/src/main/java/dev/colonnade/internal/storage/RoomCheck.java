package dev.colonnade.internal.storage;

import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.ComponentList;

/**
 * Is told of the changes that one call is about to make, and throws if they would pass a limit of
 * the storage. The call can then be refused before it has changed anything or fired any hook.
 */
public interface RoomCheck {
  void spawn(ComponentList types, int count);

  void set(int location, ComponentList types);

  void remove(int location, ComponentInfo component);
}
