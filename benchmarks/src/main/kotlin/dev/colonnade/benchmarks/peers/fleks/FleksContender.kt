package dev.colonnade.benchmarks.peers.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.game.Contender
import dev.colonnade.benchmarks.game.Digest
import dev.colonnade.benchmarks.game.Program
import dev.colonnade.benchmarks.game.Rules
import dev.colonnade.benchmarks.game.Traits

/**
 * Fleks, with an `IteratingSystem` for each system.
 *
 * @param capacity the length that every component type's array starts with
 */
class FleksContender(program: Program, slots: Int, capacity: Int) : Contender {
  private var entities = Array(slots) { Entity.NONE }
  private val world =
      configureWorld(entityCapacity = capacity) {
        systems {
          when (program) {
            Program.MOVE -> listOf(Move())
            Program.FRAME -> listOf(Fall(), Move(), Bounce(), Burn(), Heal(), Revive(), Reload())
            Program.WILDFIRE -> listOf(Spread())
          }.forEach { add(it) }
        }
      }

  override fun spawn(slot: Int) {
    entities[slot] =
        world.entity {
          it += Position(Rules.x(slot), Rules.y(slot))
          it += Velocity(Rules.dx(slot), Rules.dy(slot))
        }
  }

  override fun spawnWithOnly(slot: Int, trait: Int) {
    entities[slot] = world.entity { it += listOf(component(slot, trait)) }
  }

  override fun despawn(slot: Int) {
    world -= entities[slot]
  }

  override fun add(slot: Int, trait: Int) =
      with(world) { entities[slot].configure { it += listOf(component(slot, trait)) } }

  override fun remove(slot: Int, trait: Int) =
      with(world) { entities[slot].configure { it -= type(trait) } }

  override fun readFiller(slot: Int, trait: Int) =
      with(world) { (entities[slot][type(trait)] as Filler).value }

  override fun ignite(slot: Int) =
      with(world) { entities[slot].configure { it += Burning(Rules.BURN_DAMAGE) } }

  override fun extinguish(slot: Int) = with(world) { entities[slot].configure { it -= Burning } }

  override fun readX(slot: Int) = with(world) { entities[slot][Position].x }

  override fun step() = world.update(Rules.DELTA)

  override fun digest(): Long {
    var sum = 0L
    world
        .family { all(Position, Velocity) }
        .forEach {
          sum +=
              Digest.of(
                  it[Position].x,
                  it[Position].y,
                  it[Velocity].dx,
                  it[Velocity].dy,
                  it.getOrNull(Health)?.points ?: 0,
                  it.getOrNull(Burning)?.damage ?: 0,
                  it.getOrNull(Cooldown)?.ticks ?: 0,
                  it.getOrNull(Cooldown)?.rounds ?: 0,
              )
        }
    return sum
  }

  override fun forgetHandles() {
    entities = emptyArray()
  }

  private fun component(slot: Int, trait: Int): Component<*> =
      when (trait) {
        Traits.HEALTH -> Health(Rules.health(slot))
        Traits.BURNING -> Burning(Rules.BURN_DAMAGE)
        Traits.MASS -> Mass(Rules.WEIGHT)
        Traits.COOLDOWN -> Cooldown(Rules.ticks(slot), Rules.rounds(slot))
        else -> FILLERS[trait - Traits.FIRST_FILLER](trait)
      }

  @Suppress("UNCHECKED_CAST")
  private fun type(trait: Int) = component(0, trait).type() as ComponentType<Component<*>>
}
