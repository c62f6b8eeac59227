package dev.colonnade.tests.released;

import static dev.colonnade.tests.released.Parts.draw;

import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.LateCommands;
import dev.colonnade.annotations.ForEach;
import dev.colonnade.annotations.FromParent;
import dev.colonnade.annotations.Maybe;
import dev.colonnade.annotations.ParentsFirst;
import dev.colonnade.annotations.SortedBy;
import dev.colonnade.tests.released.Parts.Branch;
import dev.colonnade.tests.released.Parts.Genes;
import dev.colonnade.tests.released.Parts.Rank;
import dev.colonnade.tests.released.Parts.Scent;
import dev.colonnade.tests.released.Parts.Trail;

/** Grows, reads and fells the colony's hierarchy. */
final class Trees {
  private Trees() {}

  @ForEach
  @ParentsFirst
  static void flow(Entity self, MutableBranch own, @Maybe @FromParent Branch parent, Trail trail) {
    own.sap(trail.visit(self) + (parent == null ? 0 : parent.sap()));
  }

  @ForEach
  static void inherit(Entity self, @FromParent GenesView parent, Trail trail) {
    trail.add(self.id() + parent.bits());
  }

  @ForEach
  @ParentsFirst
  @SortedBy(component = Rank.class, field = "level")
  static void climb(Entity self, Branch branch, Trail trail) {
    trail.add(self.id() + branch.sap());
  }

  @ForEach
  static void grow(Entity self, Branch branch, Commands commands, LateCommands late) {
    long sap = branch.sap();
    switch (draw(60, sap)) {
      case 0, 1, 2, 3 ->
          commands.setParent(commands.spawn(branch, new Genes(sap), new Rank(draw(2, sap))), self);
      case 4, 5 -> commands.setParent(commands.spawn(branch, new Scent(2)), self);
      case 6 -> commands.despawn(self);
      case 7 -> late.despawn(self);
      case 8 -> late.setParent(self, Entity.NONE);
      default -> {}
    }
  }
}
