package dev.colonnade.tests.hierarchy;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.annotations.Component;
import dev.colonnade.annotations.Ecs;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.OnRemove;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.Schedule;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.support.Log;
import dev.colonnade.tests.support.Script;

final class Components {
  private Components() {}

  @Component
  record Local(int offset) {}

  @Component
  record Global(int position) {}

  @Component
  record Tracked() {}

  static final class Placing {
    @ForEach
    @ParentsFirst
    static void place(Local local, MutableGlobal global, @Maybe @FromParent GlobalView parent) {
      global.position(local.offset() + (parent == null ? 0 : parent.position()));
    }
  }

  static final class Visiting {
    @ForEach
    static void withParent(Entity self, @FromParent Local parent, Log log) {
      log.add(self, parent);
    }

    @ForEach
    @ParentsFirst
    @SortedBy(component = Local.class, field = "offset")
    static void byDepth(Entity self, Log log) {
      log.add(self);
    }

    @OnRemove(Tracked.class)
    static void gone(Entity self, Log log) {
      log.add(self);
    }
  }

  @Ecs
  interface Tree extends World {
    @Schedule(Placing.class)
    void place();

    @Schedule(Visiting.class)
    void visit();

    @Schedule(Script.Player.class)
    void play();
  }
}
