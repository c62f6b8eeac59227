package dev.colonnade.benchmarks.gamesuite.peers.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World.Companion.family

internal class Afflict : IteratingSystem(family { all(Identity, Timers) }) {
  override fun onTickEntity(entity: Entity) {
    val timers = entity[Timers]
    if (!timers.effectIsDue()) return
    entity.configure {
      when (timers.nextKind(it[Identity].seat)) {
        0 -> it += Burning()
        1 -> it += Frozen()
        2 -> it += Poisoned()
        else -> it += Stunned()
      }
    }
  }
}

internal class Burn : IteratingSystem(family { all(Burning) }) {
  override fun onTickEntity(entity: Entity) {
    if (entity[Burning].ends()) entity.configure { it -= Burning }
  }
}

internal class Thaw : IteratingSystem(family { all(Frozen) }) {
  override fun onTickEntity(entity: Entity) {
    if (entity[Frozen].ends()) entity.configure { it -= Frozen }
  }
}

internal class Heal : IteratingSystem(family { all(Poisoned) }) {
  override fun onTickEntity(entity: Entity) {
    if (entity[Poisoned].ends()) entity.configure { it -= Poisoned }
  }
}

internal class Wake : IteratingSystem(family { all(Stunned) }) {
  override fun onTickEntity(entity: Entity) {
    if (entity[Stunned].ends()) entity.configure { it -= Stunned }
  }
}

internal class Chase : IteratingSystem(family { all(Position, Target) }) {
  override fun onTickEntity(entity: Entity) {
    val target = entity[Target]
    target.aim(entity[Position], target.entity[Position])
  }
}

/** Systems visit ids in rising order, and a parent was spawned before its children. */
internal class Tree : IteratingSystem(family { all(Position, Offset, Parent) }) {
  override fun onTickEntity(entity: Entity) =
      entity[Position].follow(entity[Parent].entity[Position], entity[Offset])
}

internal class Move : IteratingSystem(family { all(Position, Velocity) }) {
  override fun onTickEntity(entity: Entity) = entity[Position].move(entity[Velocity], deltaTime)
}
