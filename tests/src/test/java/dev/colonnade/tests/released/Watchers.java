package dev.colonnade.tests.released;

import dev.colonnade.Entity;
import dev.colonnade.Lookup;
import dev.colonnade.Query;
import dev.colonnade.annotations.Added;
import dev.colonnade.annotations.AnyOf;
import dev.colonnade.annotations.Changed;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.Once;
import dev.colonnade.annotations.Row;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.annotations.Variant;
import dev.colonnade.annotations.With;
import dev.colonnade.annotations.Without;
import dev.colonnade.tests.released.Parts.Digging;
import dev.colonnade.tests.released.Parts.Friend;
import dev.colonnade.tests.released.Parts.Name;
import dev.colonnade.tests.released.Parts.Nest;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.released.Parts.Startled;
import dev.colonnade.tests.released.Parts.Trail;
import dev.colonnade.tests.released.Parts.Wary;
import dev.colonnade.tests.released.Parts.Wet;

/** Puts the order of each way to read the colony on the trail. */
final class Watchers {
  private Watchers() {}

  @Row
  @AnyOf({Wary.class, Wet.class})
  @Without(Nest.class)
  record Uneasy(Entity entity, @Maybe RankView rank) {}

  @Row
  @SortedBy(component = Digging.class, field = "depth", descending = true)
  record Digger(Entity entity) {}

  @Row
  @Changed(Rank.class)
  record Promoted(Entity entity) {}

  @ForEach
  @Changed(Rank.class)
  static void changed(Entity self, Trail trail) {
    trail.visit(self);
  }

  @ForEach
  @Added(Rank.class)
  static void added(Entity self, Trail trail) {
    trail.visit(self);
  }

  @ForEach
  @SortedBy(component = Rank.class, field = "level")
  static void byRank(Entity self, Trail trail) {
    trail.visit(self);
  }

  @ForEach
  @With(Startled.class)
  static void startled(Entity self, Trail trail) {
    trail.visit(self);
  }

  @ForEach
  static void nicknamed(Entity self, @Variant("nick") Name name, Trail trail) {
    trail.add(self.id() + name.text().hashCode());
  }

  @ForEach
  static void befriended(Friend friend, Lookup<GenesView> genes, Trail trail) {
    trail.add(genes.has(friend.entity()) ? genes.get(friend.entity()).bits() : 1);
  }

  @Once
  static void query(
      Query<Uneasy> uneasy, Query<Digger> diggers, Query<Promoted> promoted, Trail trail) {
    for (Uneasy row : uneasy) {
      trail.add(row.entity().id() + (row.rank() == null ? -1 : row.rank().level()));
    }
    diggers.stream().forEach(row -> trail.visit(row.entity()));
    promoted.forEach(row -> trail.visit(row.entity()));
  }
}
