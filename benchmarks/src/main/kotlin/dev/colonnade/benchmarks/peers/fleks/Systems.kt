package dev.colonnade.benchmarks.peers.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.IteratingSystem
import com.github.quillraven.fleks.World.Companion.family
import dev.colonnade.benchmarks.game.Rules

internal class Fall : IteratingSystem(family { all(Velocity, Mass) }) {
  override fun onTickEntity(entity: Entity) {
    val v = entity[Velocity]
    if (v.dy > Rules.TERMINAL_SPEED) v.dy -= entity[Mass].weight * deltaTime
  }
}

internal class Move : IteratingSystem(family { all(Position, Velocity) }) {
  override fun onTickEntity(entity: Entity) {
    val p = entity[Position]
    val v = entity[Velocity]
    p.x += v.dx * deltaTime
    p.y += v.dy * deltaTime
  }
}

internal class Bounce : IteratingSystem(family { all(Position, Velocity) }) {
  override fun onTickEntity(entity: Entity) {
    val p = entity[Position]
    val v = entity[Velocity]
    if (Rules.escapes(p.x, v.dx)) v.dx = -v.dx
    if (Rules.escapes(p.y, v.dy)) v.dy = -v.dy
  }
}

internal class Burn : IteratingSystem(family { all(Health, Burning) }) {
  override fun onTickEntity(entity: Entity) {
    entity[Health].points -= entity[Burning].damage
  }
}

internal class Heal : IteratingSystem(family { all(Health).none(Burning) }) {
  override fun onTickEntity(entity: Entity) {
    val health = entity[Health]
    if (health.points < Rules.FULL_HEALTH) health.points++
  }
}

internal class Revive : IteratingSystem(family { all(Health, Position) }) {
  override fun onTickEntity(entity: Entity) {
    val health = entity[Health]
    if (health.points <= 0) {
      health.points = Rules.FULL_HEALTH
      entity[Position].y = Rules.EDGE
    }
  }
}

internal class Reload : IteratingSystem(family { all(Cooldown) }) {
  override fun onTickEntity(entity: Entity) {
    entity[Cooldown].ends()
  }
}

internal class Spread : IteratingSystem(family { all(Cooldown, Position) }) {
  override fun onTickEntity(entity: Entity) {
    val cooldown = entity[Cooldown]
    when {
      !cooldown.ends() -> return
      entity hasNo Burning -> entity.configure { it += Burning(Rules.BURN_DAMAGE) }
      Rules.burnsDown(cooldown.rounds) -> {
        entity.remove()
        world.entity {
          it += Position(0f, 0f)
          it += Velocity(1f, 1f)
          it += Cooldown(Rules.RELOAD_TICKS, cooldown.rounds)
        }
      }
      else -> entity.configure { it -= Burning }
    }
  }
}

private fun Cooldown.ends(): Boolean {
  if (--ticks != 0) return false
  ticks = Rules.RELOAD_TICKS
  rounds++
  return true
}
