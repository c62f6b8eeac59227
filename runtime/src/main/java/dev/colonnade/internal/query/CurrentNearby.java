package dev.colonnade.internal.query;

import dev.colonnade.Entity;
import dev.colonnade.Nearby;
import dev.colonnade.internal.index.SpatialIndex;
import dev.colonnade.internal.util.Arguments;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The {@code Nearby} of a world, whose actions may change the world and search it again. */
final class CurrentNearby implements Nearby<Object> {
  private final Supplier<SpatialIndex> index;
  private final ThreadLocal<Found> found = ThreadLocal.withInitial(Found::new);

  CurrentNearby(Supplier<SpatialIndex> index) {
    this.index = index;
  }

  @Override
  public List<Entity> within(double x, double y, double radius) {
    return index.get().within(x, y, radius);
  }

  @Override
  public List<Entity> within(double x, double y, double z, double radius) {
    return index.get().within(x, y, z, radius);
  }

  @Override
  public void forEachWithin(double x, double y, double radius, Consumer<? super Entity> action) {
    Found own = found.get();
    int from = own.entities.size();
    index.get().forEachWithin(x, y, radius, own);
    own.visitAndPop(from, action);
  }

  @Override
  public void forEachWithin(
      double x, double y, double z, double radius, Consumer<? super Entity> action) {
    Found own = found.get();
    int from = own.entities.size();
    index.get().forEachWithin(x, y, z, radius, own);
    own.visitAndPop(from, action);
  }

  @Override
  public List<Entity> inBox(double x0, double y0, double x1, double y1) {
    return index.get().inBox(x0, y0, x1, y1);
  }

  @Override
  public List<Entity> inBox(double x0, double y0, double z0, double x1, double y1, double z1) {
    return index.get().inBox(x0, y0, z0, x1, y1, z1);
  }

  @Override
  public Entity nearest(double x, double y, double radius, Predicate<? super Entity> test) {
    return index.get().nearest(x, y, radius, test);
  }

  @Override
  public Entity nearest(
      double x, double y, double z, double radius, Predicate<? super Entity> test) {
    return index.get().nearest(x, y, z, radius, test);
  }

  /** A stack of the entities that searches have found, and whose actions have yet to end. */
  private static final class Found implements Consumer<Entity> {
    final List<Entity> entities = new ArrayList<>();

    @Override
    public void accept(Entity entity) {
      entities.add(entity);
    }

    void visitAndPop(int from, Consumer<? super Entity> action) {
      try {
        Arguments.present(action, "action");
        for (int i = from, to = entities.size(); i < to; i++) {
          action.accept(entities.get(i));
        }
      } finally {
        for (int last = entities.size() - 1; last >= from; last--) {
          entities.remove(last);
        }
      }
    }
  }
}
