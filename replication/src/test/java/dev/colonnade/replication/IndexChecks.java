package dev.colonnade.replication;

import static com.google.common.truth.Truth.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.replication.Realm.Chase;
import dev.colonnade.replication.Realm.Escort;
import dev.colonnade.replication.Realm.Position;
import dev.colonnade.replication.Realm.Team;
import dev.colonnade.replication.Realm.Treaty;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Compares the answers of a realm's indexes with a pass over its entities. */
final class IndexChecks {
  private IndexChecks() {}

  static void assertCurrent(Realm world) {
    for (Team team : Team.values()) {
      assertThat(world.index(Team.class).all(team))
          .isEqualTo(having(world, Team.class, team::equals));
    }
    assertThat(world.nearby(Position.class).within(0, 0, 2))
        .isEqualTo(having(world, Position.class, at -> at.x() * at.x() + at.y() * at.y() <= 4));
    for (Entity target : States.entities(world)) {
      assertThat(world.links(Escort.class).to(target))
          .isEqualTo(having(world, Escort.class, escort -> escort.ward().equals(target)));
      assertThat(world.links(Chase.class).to(target))
          .isEqualTo(having(world, Chase.class, chase -> chase.prey().equals(target)));
      assertThat(world.links(Treaty.class).to(target))
          .isEqualTo(
              having(
                  world,
                  Treaty.class,
                  treaty -> treaty.a().equals(target) || treaty.b().equals(target)));
    }
  }

  private static <C> List<Entity> having(Realm world, Class<C> component, Predicate<C> test) {
    return world.select(component).stream()
        .filter(entity -> test.test(world.get(entity, component)))
        .sorted(Comparator.comparingInt(Entity::index))
        .toList();
  }
}
