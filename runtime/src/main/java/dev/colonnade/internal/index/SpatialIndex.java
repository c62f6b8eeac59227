package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.Nearby;
import dev.colonnade.internal.component.Columns;
import dev.colonnade.internal.component.ComponentInfo;
import dev.colonnade.internal.component.Fields;
import dev.colonnade.internal.entity.EntityList;
import dev.colonnade.internal.util.Arguments;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.ComponentType;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Finds entities by the spatial fields of a component. */
public final class SpatialIndex extends ComponentIndex implements Nearby<Object> {
  private final int dimensions;
  private final double cell;
  private Points points;
  private ThreadLocal<Search> searches = ThreadLocal.withInitial(Search::new);

  // Counts the refreshes that changed something.
  private int version;

  SpatialIndex(Source source) {
    super(source, columnsOf(source.component()));
    dimensions = component.type().spatialPaths().size();
    cell = component.type().spatialCell();
    points = new Points(dimensions, cell);
  }

  @Override
  public List<Entity> within(double x, double y, double radius) {
    return list(ball(2, x, y, 0, radius));
  }

  @Override
  public List<Entity> within(double x, double y, double z, double radius) {
    return list(ball(3, x, y, z, radius));
  }

  @Override
  public void forEachWithin(double x, double y, double radius, Consumer<? super Entity> action) {
    forEach(ball(2, x, y, 0, radius), action);
  }

  @Override
  public void forEachWithin(
      double x, double y, double z, double radius, Consumer<? super Entity> action) {
    forEach(ball(3, x, y, z, radius), action);
  }

  @Override
  public List<Entity> inBox(double x0, double y0, double x1, double y1) {
    Search search = start(2);
    search.region.setBox(x0, y0, 0, x1, y1, 0);
    return list(search);
  }

  @Override
  public List<Entity> inBox(double x0, double y0, double z0, double x1, double y1, double z1) {
    Search search = start(3);
    search.region.setBox(x0, y0, z0, x1, y1, z1);
    return list(search);
  }

  @Override
  public Entity nearest(double x, double y, double radius, Predicate<? super Entity> test) {
    return nearest(start(2), x, y, 0, radius, test);
  }

  @Override
  public Entity nearest(
      double x, double y, double z, double radius, Predicate<? super Entity> test) {
    return nearest(start(3), x, y, z, radius, test);
  }

  @Override
  void put(long id, Object[] arrays, int row) {
    double x = Columns.number(arrays[0], row);
    double y = Columns.number(arrays[1], row);
    double z = dimensions == 3 ? Columns.number(arrays[2], row) : 0;
    if (Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z)) {
      points.put(id, x, y, z);
    } else {
      points.remove((int) id);
    }
  }

  @Override
  void remove(int slot) {
    points.remove(slot);
  }

  @Override
  void removeAll() {
    version++;
    points = new Points(dimensions, cell);
    searches = ThreadLocal.withInitial(Search::new);
  }

  @Override
  void settle() {
    version++;
    points.settle();
  }

  @Override
  long bytes() {
    return points.bytes();
  }

  private static int[] columnsOf(ComponentInfo component) {
    if (component.isFamily() || component.type().spatialPaths().isEmpty()) {
      throw new IllegalArgumentException(
          component + " is not spatial. Annotate it with @Spatial(cell = ..., fields = {...}).");
    }
    ComponentType<?> type = component.type();
    return type.spatialPaths().stream().mapToInt(path -> Fields.indexOf(type, path)).toArray();
  }

  private Search start(int givenDimensions) {
    if (givenDimensions != dimensions) {
      throw new IllegalArgumentException(
          String.format(
              "%s has the spatial fields %s, but was searched with %s coordinates. Use the methods %s z.",
              component,
              component.type().spatialPaths(),
              givenDimensions,
              dimensions == 3 ? "with" : "without"));
    }
    return searches.get();
  }

  private Search ball(int givenDimensions, double x, double y, double z, double radius) {
    Search search = start(givenDimensions);
    search.region.setBall(x, y, z, checkRadius(radius));
    return search;
  }

  private static double checkRadius(double radius) {
    if (!(radius >= 0)) {
      throw new IllegalArgumentException("The radius is " + radius + ". Pass zero or more.");
    }
    return radius;
  }

  private List<Entity> list(Search search) {
    IntList hits = search.hits;
    int from = hits.size();
    try {
      search.run(points);
      long[] ids = new long[hits.size() - from];
      for (int i = 0; i < ids.length; i++) {
        ids[i] = points.idAt(hits.get(from + i));
      }
      return new EntityList(ids);
    } finally {
      hits.resize(from);
    }
  }

  private void forEach(Search search, Consumer<? super Entity> action) {
    Arguments.present(action, "action");
    IntList hits = search.hits;
    int from = hits.size();
    try {
      search.run(points);
      for (int i = from, to = hits.size(); i < to; i++) {
        action.accept(points.handleAt(hits.get(i)));
      }
    } finally {
      hits.resize(from);
    }
  }

  /** Searches ever larger balls, so that the cost follows the distance and not the radius. */
  private Entity nearest(
      Search search, double x, double y, double z, double radius, Predicate<? super Entity> test) {
    Arguments.present(test, "test");
    double reach = Math.min(cell, checkRadius(radius));
    while (true) {
      search.region.setBall(x, y, z, reach);
      Entity found = nearestHit(search, x, y, z, test);
      if (!found.isNone() || reach == radius) {
        return found;
      }
      double across = 4 * reach / cell;
      boolean spansAll = across * across * (dimensions == 3 ? across : 1) >= points.count();
      reach = spansAll ? radius : Math.min(2 * reach, radius);
    }
  }

  private Entity nearestHit(
      Search search, double x, double y, double z, Predicate<? super Entity> test) {
    IntList hits = search.hits;
    int from = hits.size();
    int expectedVersion = version;
    try {
      search.run(points);
      Entity best = Entity.NONE;
      double bestDistance = 0;
      for (int i = from, to = hits.size(); i < to; i++) {
        Entity candidate = points.handleAt(hits.get(i));
        double distance = points.squaredDistance(hits.get(i), x, y, z);
        if ((best.isNone() || distance < bestDistance) && test.test(candidate)) {
          best = candidate;
          bestDistance = distance;
        }
        if (version != expectedVersion) {
          throw new ConcurrentModificationException(
              "The test of nearest changed the world. Make the change once nearest has returned.");
        }
      }
      return best;
    } finally {
      hits.resize(from);
    }
  }
}
