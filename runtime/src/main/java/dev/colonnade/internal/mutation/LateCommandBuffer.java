package dev.colonnade.internal.mutation;

import dev.colonnade.ComponentKey;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.internal.util.Arguments;

/** The late commands of one system, or of one slice of it. */
public final class LateCommandBuffer implements LateCommands {
  private final CommandBuffer buffer;

  public LateCommandBuffer(CommandBuffer buffer) {
    this.buffer = buffer;
  }

  public CommandBuffer buffer() {
    return buffer;
  }

  @Override
  public void spawn(Object... components) {
    buffer.add(CommandBuffer.LATE_SPAWN, 0, 0, components);
  }

  @Override
  public void copy(Entity entity) {
    buffer.add(CommandBuffer.LATE_COPY, 0, Arguments.id(entity), null);
  }

  @Override
  public void despawn(Entity entity) {
    buffer.add(CommandBuffer.LATE_DESPAWN, Arguments.id(entity), 0, null);
  }

  @Override
  public void set(Entity entity, Object... components) {
    buffer.set(entity, components);
  }

  @Override
  public void remove(Entity entity, Class<?> type) {
    buffer.remove(entity, type);
  }

  @Override
  public void remove(Entity entity, ComponentKey<?> key) {
    buffer.remove(entity, key);
  }

  @Override
  public void setParent(Entity child, Entity parent) {
    buffer.setParent(child, parent);
  }

  @Override
  public void setResource(Object resource) {
    buffer.setResource(resource);
  }
}
