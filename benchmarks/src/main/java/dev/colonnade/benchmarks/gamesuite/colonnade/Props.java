package dev.colonnade.benchmarks.gamesuite.colonnade;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Row;
import dev.colonnade.benchmarks.colonnade.fillers.Fillers;
import dev.colonnade.benchmarks.colonnade.fillers.Fillers.Filler;
import dev.colonnade.benchmarks.gamesuite.GameWorld;
import java.util.ArrayList;
import java.util.List;

/** Puts every filler type through commands, and three kinds of row through queries. */
final class Props {
  private final List<Entity> props = new ArrayList<>();

  @Row
  record FirstProp(Entity entity, Fillers.Filler0 filler) {}

  @Row
  record SecondProp(Entity entity, Fillers.Filler1 filler) {}

  @Row
  record ThirdProp(Entity entity, Fillers.Filler2 filler) {}

  @Once
  void spawn(Commands commands) {
    props.forEach(commands::despawn);
    props.clear();
    for (int prop = 0; prop < GameWorld.PROP_TYPES; prop++) {
      props.add(commands.spawn(filler(prop)));
    }
  }

  @Once
  void add(Commands commands) {
    for (int prop = 0; prop < props.size(); prop++) {
      commands.set(props.get(prop), filler(prop + 1));
    }
  }

  @Once
  void remove(Commands commands) {
    for (int prop = 0; prop < props.size(); prop++) {
      commands.remove(props.get(prop), filler(prop + 1).getClass());
    }
  }

  @Once
  void read(Query<FirstProp> first, Query<SecondProp> second, Query<ThirdProp> third) {
    for (Query<?> query : List.of(first, second, third)) {
      for (Object row : query) {
        if (query.count() != 1) {
          throw new IllegalStateException(row + " is not the only prop of its type.");
        }
      }
    }
  }

  private static Filler filler(int prop) {
    return Fillers.ALL.get(prop % GameWorld.PROP_TYPES);
  }
}
